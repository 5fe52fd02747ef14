#!/usr/bin/perl
# A bot to start from. It strikes what it can and walks its infantry over new ground, which is
# enough to beat "idle" on gap at the turn limit. In the board games it plays at random.
#
#     throughline arena --blue 'exec:perl example-bot.pl' --orange idle --games 10
#
# throughline-engine(7) describes the protocol.
use strict;
use warnings;

$| = 1;    # an order that waits in a buffer is an order never sent
srand 1;

# Sends a command, and returns the lines of its answer.
sub ask {
    print "@_\n";
    my $reply = do { local $/ = "\n\n"; <STDIN> } // exit;
    $reply =~ s/^=\s*// or die "'@_' was refused: $reply";
    return split /\n/, $reply;
}

sub status { return map { split /=/ } ask 'status' }
sub any_of { return $_[ rand @_ ] }

sub campaign_order {
    my ($side) = @_;
    my @view     = ask "view $side";
    my %infantry = map { /^unit $side infantry (\S+)/ ? ($1 => 1) : () } @view;
    my %busy     = map { /^production (\S+)/ ? ($1 => 1) : () } @view;
    my %held     = map { split } ask "components $side";
    my @legal    = ask 'legal';

    my @attacks = grep { /^attack / } @legal;
    my @builds  = grep { /^build (\S+) infantry/ && !$busy{$1} } @legal;
    my @walks   = grep { /^move (\S+)/ && $infantry{$1} } @legal;
    my @claims  = grep { /(\S+)$/ && !exists $held{$1} } @walks;
    return any_of(@attacks) // any_of(@builds) // any_of(@claims) // any_of(@walks) // 'end';
}

while (my $line = <STDIN>) {
    my ($side) = $line =~ /^go (\w+)/ or next;
    my %status = status();
    my $order  = '';
    if ($status{game} ne 'campaign') {
        ask 'play', any_of(ask 'legal');
        next;
    }
    ask 'play', $order = campaign_order($side) until $order eq 'end';
}
