libai_a_SOURCES = \
	src/ai/ai.c src/ai/ai.h \
	src/ai/battle/air_strikes.c src/ai/battle/air_strikes.h \
	src/ai/battle/battle.c src/ai/battle/battle.h \
	src/ai/battle/field.c src/ai/battle/field.h \
	src/ai/battle/outcome.c src/ai/battle/outcome.h \
	src/ai/economy/forts.c src/ai/economy/forts.h \
	src/ai/economy/production.c src/ai/economy/production.h \
	src/ai/economy/products.c src/ai/economy/products.h \
	src/ai/economy/refit.c src/ai/economy/refit.h \
	src/ai/economy/spending.c src/ai/economy/spending.h \
	src/ai/enemy/foes.c src/ai/enemy/foes.h \
	src/ai/enemy/unseen.c src/ai/enemy/unseen.h \
	src/ai/goals/cuts.c src/ai/goals/cuts.h \
	src/ai/goals/defence.c src/ai/goals/defence.h \
	src/ai/goals/expansion.c src/ai/goals/expansion.h \
	src/ai/goals/finds.c src/ai/goals/finds.h \
	src/ai/goals/goals.c src/ai/goals/goals.h \
	src/ai/goals/objectives.c src/ai/goals/objectives.h \
	src/ai/goals/proposal.c src/ai/goals/proposal.h \
	src/ai/lines/course.c src/ai/lines/course.h \
	src/ai/lines/plan.c src/ai/lines/plan.h \
	src/ai/lines/search.c src/ai/lines/search.h \
	src/ai/lines/towers.c src/ai/lines/towers.h \
	src/ai/map/field_cache.c src/ai/map/field_cache.h \
	src/ai/map/geography.c src/ai/map/geography.h \
	src/ai/map/muster.c src/ai/map/muster.h \
	src/ai/map/open_list.h \
	src/ai/memory/fields.c src/ai/memory/fields.h \
	src/ai/memory/memory.c src/ai/memory/memory.h \
	src/ai/memory/record.c src/ai/memory/record.h \
	src/ai/memory/record_v2.c src/ai/memory/record_v2.h \
	src/ai/move/air_patrol.c src/ai/move/air_patrol.h \
	src/ai/move/errand.c src/ai/move/errand.h \
	src/ai/move/explore.c src/ai/move/explore.h \
	src/ai/move/ferry.c src/ai/move/ferry.h \
	src/ai/move/landing.c src/ai/move/landing.h \
	src/ai/move/march.c src/ai/move/march.h \
	src/ai/move/path.c src/ai/move/path.h \
	src/ai/move/ride.c src/ai/move/ride.h \
	src/ai/overlay.c src/ai/overlay.h \
	src/ai/planner.c src/ai/planner.h \
	src/ai/player.h \
	src/ai/resign.c \
	src/ai/roles.c src/ai/roles.h \
	src/ai/setup.c src/ai/setup.h \
	src/ai/shortlist.h \
	src/ai/situation.c src/ai/situation.h \
	src/ai/staff.c src/ai/staff.h \
	src/ai/staff_preview.c \
	src/ai/task.c src/ai/task.h \
	src/ai/tasks/assign.c src/ai/tasks/assign.h \
	src/ai/tasks/auction.c src/ai/tasks/auction.h \
	src/ai/tasks/board.c src/ai/tasks/board.h \
	src/ai/tasks/draft.c src/ai/tasks/draft.h \
	src/ai/tasks/escort.c src/ai/tasks/escort.h \
	src/ai/tasks/estimate.c src/ai/tasks/estimate.h \
	src/ai/tasks/goal.h \
	src/ai/tasks/party.c src/ai/tasks/party.h \
	src/ai/tasks/pool.c src/ai/tasks/pool.h \
	src/ai/tasks/quay.c src/ai/tasks/quay.h \
	src/ai/tasks/roster.c src/ai/tasks/roster.h \
	src/ai/tasks/schedule.c src/ai/tasks/schedule.h \
	src/ai/tasks/siege.c src/ai/tasks/siege.h \
	src/ai/tasks/stages.c src/ai/tasks/stages.h \
	src/ai/tasks/stall.c src/ai/tasks/stall.h \
	src/ai/tasks/voyage.c src/ai/tasks/voyage.h \
	src/ai/workspace.c src/ai/workspace.h
