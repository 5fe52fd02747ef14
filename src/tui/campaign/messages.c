#include "tui/campaign/messages.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/alloc.h"
#include "tui/widgets.h"

void messages_free(struct messages *messages)
{
    free(messages->notes);
    *messages = (struct messages){0};
}

void messages_follow(struct messages *messages, const struct position *view,
                     const struct event_log *events, enum side reader)
{
    messages->view = view;
    messages->events = events;
    messages->reader = reader;
    while (messages->note_count > 0 &&
           messages->notes[messages->note_count - 1].after > events->count) {
        messages->note_count--;
    }
}

void messages_note(struct messages *messages, enum ink ink, int square, const char *format, ...)
{
    struct note note = {.message = {.ink = ink, .turn = messages->view->turn, .square = square},
                        .after = messages->events->count};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(note.message.text, sizeof note.message.text, format, arguments);
    va_end(arguments);
    wording_capitalise(note.message.text);

    messages->notes = alloc_grow(messages->notes, messages->note_count, &messages->note_capacity,
                                 sizeof *messages->notes);
    messages->notes[messages->note_count++] = note;
}

struct bookmark messages_end(const struct messages *messages)
{
    return (struct bookmark){messages->events->count, messages->note_count};
}

bool messages_previous(const struct messages *messages, struct bookmark *bookmark,
                       struct message *message)
{
    for (;;) {
        if (bookmark->notes > 0 && messages->notes[bookmark->notes - 1].after >= bookmark->events) {
            *message = messages->notes[--bookmark->notes].message;
            return true;
        }
        if (bookmark->events == 0) {
            return false;
        }
        const struct event *event = &messages->events->events[--bookmark->events];
        if (wording_event(messages->view, messages->reader, event, message)) {
            return true;
        }
    }
}

void messages_browse(struct terminal *terminal, const struct messages *messages)
{
    struct bookmark bookmark = messages_end(messages);
    struct message *latest = alloc_zeroed(bookmark.events + bookmark.notes + 1, sizeof *latest);
    int count = 0;
    while (messages_previous(messages, &bookmark, &latest[count])) {
        count++;
    }
    struct text page = {0};
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && latest[end].turn == latest[start].turn) {
            end++;
        }
        text_append(&page, "Turn %d", latest[start].turn);
        for (int i = end - 1; i >= start; i--) {
            text_append(&page, "\t%s\n", latest[i].text);
        }
    }
    widget_pager(terminal, "Messages, the latest turn first", text_string(&page));
    text_free(&page);
    free(latest);
}
