# Numbers arrive as text, because they may be of any size. PLURAL gives their plural form.

objects = { $count } { PLURAL($count) ->
    [one] object
   *[other] objects
}
heap-number = heap { $heap }

## Rules

rule-take-any = A move takes any number of { $things } from one heap.
rule-take-up-to = { PLURAL($most) ->
    [1] A move takes 1 { $things ->
        [matches] match
       *[objects] object
    } from one heap.
   *[other] A move takes 1 to { $most } { $things } from one heap.
}
rule-take-multiple = A move takes at least 1 { $things ->
    [matches] match
   *[objects] object
}, and at most { PLURAL($times) ->
    [1] as many
    [2] twice as many
   *[other] { $times } times as many
} as the opponent has just taken.
rule-open-with-part = The first move may not take everything.
rule-open-up-to = The first move may take up to { $most }.
rule-add-up-to = A move adds { PLURAL($most) ->
    [1] 1
   *[other] 1 to { $most }
} to the total, which may not pass { $target }.
rule-add-to = The total may not pass { $target }.
rule-range = { $first } to { $last }
rule-either = { $some } or { $last }
rule-take-one-of = A move { $kind ->
    [race] adds { $takes } to it.
   *[heaps] takes { $takes } from one heap.
}
rule-take-all-but = A move takes any number from one heap, but not { $takes }.
rule-take-named = A move { $kind ->
    [race] adds
   *[heaps] takes from one heap
} { $name ->
    [squares] a square
    [cubes] a cube
    [triangular] a triangular number
    [primes] a prime
    [fibonacci] a Fibonacci number
    [factorials] a factorial
   *[powers] a power
}: { $first } and so on.
rule-take-leaving = A move may take { $takes } from a heap, leaving { $left } in its place.
rule-leave-nothing = nothing
rule-leave-one = one heap
rule-leave-two = two heaps
rule-take-from-sets = A move { $kind ->
    [race] adds
   *[heaps] takes from one heap
} a number from the list “{ $sets }”: { $first }, …
rule-sum = A move is made in any one of these games.
rule-summand = { $game }, { PLURAL($count) ->
    [1] heap { $first }
   *[other] heaps { $first }–{ $last }
}. { $moves }
game-number = game { $game }
rule-split = A move may split a heap into two{ $unequal ->
    [true] {" "}of different sizes
   *[false] {""}
}, and take nothing.
rule-take-equally = Or it takes the same number from both heaps.
rule-take-from-several = A move takes any number of { $things } from { PLURAL($most) ->
    [1] one heap.
   *[other] each of up to { $most } heaps.
}
rule-slide = The heaps are the steps of a staircase, and the first is the lowest. A move slides any number of { $things } from
    one step to the next below, or from the first out of the game.
rule-no-move = This game has no moves.
rule-goal-move = { $convention ->
    [misere] Misère play: whoever moves last loses.
   *[normal] Normal play: whoever moves last wins.
}
rule-goal = { $convention ->
    [misere] Misère play: whoever takes the last object loses.
   *[normal] Normal play: whoever takes the last object wins.
}
rule-goal-race = { $convention ->
    [misere] Misère play: whoever reaches { $target } loses.
   *[normal] Normal play: whoever reaches { $target } wins.
}

## Positions and moves

position-total = Total so far: { $total }
position-heap = Heap: { $heap }
position-limited = Heap: { $heap }, of which at most { $limit } may be taken now.
position-heaps-limited = { $heaps }. At most { $limit } may be taken now.
position-heaps = { $count } heaps: { $heaps }
move-from-heap = { $objects } from heap { $heap }
move-from-step = { $objects } down from step { $heap }
move-on-heap = { $label } on heap { $heap }
move-action = { $kind ->
    [race] add { $amount }
    [split] split { $amount }
    [slide] slide { $amount }
    [own] play { $amount }
   *[heaps] take { $amount }
}
move-split = heap { $heap } into { $pieces }
move-and-split = { $from } (the rest becomes { $pieces })
move-leaving = { $kind ->
    [race] { $action }, reaching { $heaps }
    [own] { $action }, making { $heaps }
   *[heaps] { $action }, leaving { $heaps }
}

## Solutions

solution-nim-value = Nim-value: { $value }
solution-win = The player to move wins.
solution-loss = The player to move loses: every move lets the opponent win.
solution-draw = Neither player can force a win: best play never ends.
solution-won-already = The player to move has no move, and so has won.
solution-lost-already = The player to move has no move, and so has lost.
solution-moves = { PLURAL($count) ->
    [1] Winning move:
   *[other] Winning moves:
}
solution-more-moves = … (--max-moves lists more)
solution-over = The game is over, and the player to move has { $outcome ->
    [win] won.
   *[loss] lost.
}
solution-class = { $class }: { PLURAL($moves) ->
    [0] any move ends the game at once.
   *[other] { $outcome ->
        [win] they need
       *[loss] the opponent needs
    } { PLURAL($moves) ->
        [1] 1 move.
       *[other] at most { $moves } moves.
    }
}
solution-best = { $outcome ->
    [win] The fastest
    [loss] To hold out longest
   *[draw] To keep the draw
}: { $action }.
solution-undecided-moves = Whether { $count } other { PLURAL($count) ->
    [1] move wins
   *[other] moves win
} is undecided: the search went past its limits there.
solution-line = { $heaps }: { $outcome ->
    [win] win
    [loss] loss
   *[draw] draw
} in { $convention ->
    [misere] misère
   *[normal] normal
} play

## The list of games

game-nim = Take any number of objects from one heap. Any number of heaps.
game-take =
    Take 1 to K objects from one heap; or any set of numbers, as in take:1,3,4 or take:1..3,7; or one of
    take:squares, cubes, triangular, primes, fibonacci, factorials and powers-of-B. Any number of heaps.
game-fibonacci =
    Twenty matches and a coin. Take at most twice (or A times: 3, 7/2) as many as the opponent has
    just taken. The first move may take all but the last object, or as many as --limit says.
game-race =
    Bachet's race. Add 1 to 10 (or to K) to a running total without passing N. The position is the
    total, by default 0.
game-all-but = Take any number from one heap, except these.
game-octal =
    An octal code. The t-th digit after the point says what a move that takes t may leave of its heap: add 1
    for nothing, 2 for one heap and 4 for two. With 4 before the point, a heap may also just be split.
game-hex =
    A hexadecimal code: like an octal one, but 8 in a digit lets the move leave three heaps. The “hex:” may be left
    out if the code has a letter.
game-kayles = 0.77. Knock one pin, or two that stand side by side, out of a row.
game-dawsons-kayles = 0.07. Knock out two pins that stand side by side.
game-dawsons-chess = 0.137. Take one object from a row, together with its neighbours.
game-officers = 0.6. Take one object from a row that has more than one.
game-treblecross = 0.007. Take three that stand side by side. A row of n + 2 is Treblecross on n squares.
game-laskers-nim = Take any number from one heap, or split one in two.
game-grundy = Split a heap into two of different sizes.
game-wythoff = Two heaps. Take any number from one, or the same number from both.
game-moore = Moore's Nim. Take any numbers from up to K heaps at once.
game-staircase = The heaps are steps, the lowest first. Slide any number one step down, or off the lowest.
games-own =
    A game of your own: its moves, a bar, and what ends it with a win, where s is the sum of the heaps. More
    can follow further bars: “lose if s > 105”, “keep s <= 23”, “no repeat”, “no own repeat”. Any other rule
    goes in the full form, here or in a file that ends in .game.
games-footer =
    Whoever moves last wins, or with --misere loses. “bachet play GAME” plays any of them, and
    “bachet josephus” is for counting-out.

## Questions typed at a terminal

typing-games = Type the games, one a line. Ctrl-D ends (Ctrl-Z and Enter on Windows).
typing-pairs = Type N and K, one pair a line. Ctrl-D ends (Ctrl-Z and Enter on Windows).
typing-names = Type the names, one a line. Ctrl-D ends (Ctrl-Z and Enter on Windows).
typing-positions = Type the heaps, one position a line. Ctrl-D ends (Ctrl-Z and Enter on Windows).

## The server

serve-at = Bachet is serving at { $url }
serve-share = The address to share: { $url }
serve-only-here = Only this computer can reach it; --listen 0.0.0.0:{ $port } opens it to your network.
serve-database = Tables are kept in { $file }. Ctrl-C stops the server.
serve-already = Bachet is already serving, at { $url }
serve-no-browser = No browser could be started. Open { $url } in yours.
serve-press-enter = Press Enter to close this window.
serve-copied = The tables are copied to { $file }
serve-bad-listen = “{ $text }” is not an address with a port; write one like 127.0.0.1:8080 or 0.0.0.0:8080
serve-bad-url = “{ $text }” is not a site's address; write one like https://example.org/nim
serve-bad-address = “{ $text }” is not an IP address
serve-cannot-listen = cannot listen on { $address }: { $cause }
serve-port-taken = another program has that port; --listen chooses another
serve-no-home = there is no data folder for this user; name a database with --db
serve-in-use = another server is using this database
serve-foreign = this is not a Bachet database, so it is left as it is
serve-no-wal = SQLite cannot keep its write-ahead log there; put the database on a local disk
serve-newer = a newer Bachet wrote this database (format { $found }, and this one reads up to { $known }), so it is left as it is
serve-copy-exists = this file exists, and a backup never replaces one

## Sequences

sequence-subject = { $outcomes ->
    [true] wins and losses
   *[false] nim-values
}, { $convention ->
    [misere] misère
   *[normal] normal
} play
sequence-proved = period { $period }{ PLURAL($saltus) ->
    [0] {""}
   *[other] {" "}with saltus { $saltus }
} from heap { $preperiod }, proved by { PLURAL($last) ->
    [0] a formula
   *[other] the heaps up to { $last }
}
sequence-not-found = no period is proved by the heaps up to { $last }
sequence-undecided = undecided
sequence-summary = From { $from } to { $to }, the greatest value is { $max }, first at { $at }. The last is { $last }.
sequence-space =
    { $parity ->
        [even] Under the mask { $mask }, reversed for even heaps,
        [odd] Under the mask { $mask }, reversed for odd heaps,
       *[none] Under the mask { $mask },
    } the rare heaps from 0 to { $to } number { $rare }, and the last is { $last }.
sequence-witness = The deepest witness is { $depth }.
sequence-exceptions = Exceptions: { $heaps }.
sequence-no-exceptions = There are no exceptions.
sequence-heap = heap
sequence-total = total
sequence-heaps = heaps
sequence-value = value
sequence-plotted = The plot is in { $file }

quotient-order = misère quotient of order { $order }; losing elements: { $losing }
quotient-complete = It holds for all heaps: their elements have period { $period } from heap { $start }, proved by the heaps up to { $last }.
quotient-partial = It holds for any number of heaps of up to { $last }.
quotient-progress = Done as far as heap { $heap }; Ctrl-C prints that quotient
quotient-generators = Generators, each with the least heap that has it:
quotient-relations = Relations:
quotient-losing = Losing elements:
quotient-elements = The heaps’ elements, each row from the heap at its left:

# Names that a user may type besides the games' titles, each after the game's name in the notation.
game-names =
    fibonacci: Fibonacci Nim, twenty matches
    laskers-nim: Lasker
