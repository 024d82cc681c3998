# A cause starts in lower case and has no full stop, because it follows a place and a colon.

error-heading = error:
place-line = { $file }, line { $line }
place-standard-input = standard input

## Numbers

error-no-number = a number is missing
error-not-a-number = “{ $text }” is not a number; write one like 1000, 1_000, 1e18 or 2^64-1
error-not-whole = “{ $text }” is not a whole number
error-negative = “{ $text }” is negative
error-number-too-long = a number may have at most { $most } digits
error-backward-range = the range ends before it starts
error-seconds = “{ $text }” is not a number of seconds; write one like 600 or 0.5, or 0 for no limit
error-size = “{ $text }” is not a size; write one like 500MB or 8GiB
error-threads = “{ $text }” is not a number of threads; it must be at least 1
error-seed = --seed: it must be below 2^64

## Games and positions

error-near-game = there is no game called “{ $text }”; did you mean { $near }?
error-unknown-game = there is no game called “{ $text }”; try { $games }, or see “bachet games”
error-rules-too-long = a game's rules may take at most { $most }
error-missing-parameter = this game needs more after a colon, as in { $example }
error-extra-parameter = there is too much after the game's name; write it like { $example }
error-no-game = a game is needed, such as nim, take:1,3,4 or kayles
error-unknown-set =
    there is no set called “{ $text }”; list numbers, as in 1,3..5, or name squares, cubes, triangular, primes, fibonacci, factorials or powers-of-2
error-base = the base of the powers must be at least 2
error-not-a-code = an octal code is “0.” or “4.” and then digits, as in 0.77
error-not-octal = “{ $text }” is not an octal digit; a code has only 0 to 7
error-needs-hex = “{ $text }” is not an octal digit; for a hexadecimal code, in which 8 allows three heaps, write { $code }
error-not-hexadecimal = a hexadecimal code is “hex:”, one of 0, 4, 8 and C, a point, and then digits from 0 to F, as in hex:0.3F
error-code-too-long = a code may have at most { $most } digits
error-no-sequence =
    it has no period to ask about. That needs a subtraction game, an octal or hexadecimal game in normal play, or rules that are certain to be one; for a race, ask about take: with the same numbers
error-no-quotient = misère quotients are for octal games, Grundy's game and finite subtraction games, such as kayles or take:1,3,4
error-no-genus = it has no genus to ask about. That needs heaps that are games by themselves and only get smaller, as in kayles or take:1,3,4
undecided-unverified = the quotient that was found failed its verification
undecided-large-quotient = the search for the quotient has outgrown 65,535 elements; the quotient may be infinite
error-multiplier = the multiplier must be at least 1
error-division-by-zero = a fraction cannot have 0 below the line
error-no-changing-limit = only fibonacci has a limit that changes; for a fixed one, use a game like take:1..3
error-other-rules = the position belongs to another game
error-no-heaps = no heaps are given; put their sizes after the game, as in “nim 3 4 5”
error-vast-heaps = a position may have at most { $most } heaps of more than { $digits } digits
error-too-many-heaps = { PLURAL($most) ->
    [1] a position of this game is one number
   *[other] a position may have at most { $most } heaps
}
error-too-few-heaps = this game needs { $least } { PLURAL($least) ->
    [one] heap or more
   *[other] heaps
}
error-no-single-heaps = this game is played on several heaps, so single ones have no values; “bachet scan” takes a range for each
error-loopy = play can come back to a position, so this game has no nim-values; --losing lists the lost heaps
error-open-range = a range with no end needs --first N, which says how many starts to find
undecided-open-range = a range has no end, and these starts are not proved to end. Give the range an end, or ask for the first few with --first N
error-fraction-at = it is a fraction at the start { $start }. Round it with floor() or ceil()
undecided-long-product = it has more than 10,000 digits
error-where = { $missing ->
    [true] something is missing at the end
   *[false] “{ $text }” is not expected here
}; write win, loss, draw, blunder, over or a class such as W2, and join them with and, or, not and brackets
error-no-starts = no start in these ranges has heaps that do not decrease
error-no-ranges = no starts are given; after the game put each heap's size or range, as in “17 1..209”
error-range-as-heap = “{ $text }” is a range, which “bachet scan” takes
error-only-svg = pictures are SVG, so give the file a name that ends in .svg
error-scan-plot = --plot: it draws one or two ranges with ends, and at most { $most } starts
error-past-target = the total may not pass { $target }
error-nothing-to-play = there is no move in this position, so there is nothing to play

## Moves

error-no-such-heap = { PLURAL($heaps) ->
    [1] there is only one heap, so one number is enough
   *[other] the heaps are numbered 1 to { $heaps }
}
error-not-allowed = the rules have no move of that size
error-no-such-move = the rules allow no such move here
error-too-many-at-once = a move may take from { PLURAL($most) ->
    [1] only one heap
   *[other] at most { $most } heaps
}
error-unequal-takes = a move that takes from both heaps must take the same from each
error-remainder = a move of that size must leave { $left } in the heap's place
error-no-such-piece = only { $rest } would be left to split, and each piece needs at least 1
error-equal-pieces = the two pieces must differ in size
error-zero-take = a move must be at least 1
error-over-heap = { PLURAL($size) ->
    [0] that heap is empty
   *[other] that heap has only { $size } left
}
error-over-limit = a move may be at most { $limit }

## Circles

error-no-people = the circle must have at least 1 person, not 0
error-zero-count = the count must be at least 1, not 0
error-missing-step = N is { $people }, but K, the count, is missing
error-odd-line = N and K come in pairs, but this line has { $count } numbers
error-no-such-seat = there is no seat { $text }; the seats are { $first } to { $last }
error-no-such-turn = it must be from 1 to { $last }, the number of people, not { $text }
error-counts = “{ $text }” is not a count; write a number, a list such as 2,1, or naturals, primes, squares, cubes, triangular, fibonacci, factorials or powers-of-2
error-empty-rhyme = it has nothing to count
error-unspoken = the syllables of “{ $text }” cannot be told; write numbers out in words, and other words with hyphens between their syllables
error-svg = --svg: it draws at most { $most } people
error-no-such-name = nobody in the list is called “{ $text }”
error-which-name = “{ $text }” is more than one person; give the seat:

## Lists of names

error-not-a-workbook = this is not a spreadsheet that can be read: it is another kind of document, is damaged, has a password, or has a stray cell very far from the rest
error-which-sheet = the workbook has the sheets { $sheets }; choose one with --sheet (for --names), or save it alone
error-no-names = there are no names in it
error-too-many-names = a list may have at most { $most } names
error-no-column = it has no column “{ $text }”; the choices are:
error-which-column = it is not clear which column holds the names; the choices are:
error-overfull = line { $line } has more cells than the header; if a cell holds the separator, put it in quotes
error-broken-name = line { $line } has the spreadsheet's error “{ $text }” in place of a name
error-lines = “{ $text }” is not a list of lines; write one like 2..8,10
note-commas = each line is read as one person, such as “{ $text }”; --column 1 takes only what is before the comma
note-doubt = line { $line }, “{ $text }”, { $doubt ->
    [counted] is unlike the rest, but is counted as a person
    [hidden] is hidden in the sheet, and is not counted
   *[out] is not counted as a person
}
note-more-doubts = more lines are in doubt: { $count }
note-lines = the people ({ $count }) are on lines { $lines }; to choose others, use --lines

## Files

error-no-file = there is no such file
error-no-permission = permission is denied
error-folder = this is a folder, not a file
error-disk-full = the disk is full
error-output = cannot write the answer: { $cause }
error-not-text = this is not text or a spreadsheet; save it as plain text, CSV, xlsx or ods. If it is UTF-16 with no byte-order mark, add --encoding utf-16le
error-markup = this is a web page (HTML) or XML, whatever its name says; open it in a spreadsheet, and save it as xlsx or CSV
error-wrong-encoding = it is not valid { $name }; name its encoding with --encoding, or save it as UTF-8
error-encoding = “{ $text }” is not an encoding; write one like utf-8, utf-16le, windows-1251 or koi8-r
error-too-long = it is longer than 128 MiB
error-too-many-cells = a line may have at most { $most } numbers or cells
error-open-quote = a quote opens a cell on line { $line }, and is never closed
error-header = the header “{ $text }” does not say which columns to read; call them { $pairs ->
    [true] N and K
   *[false] “Heap 1”, “Heap 2” and so on
}
error-ambiguous = “{ $text }” could be one number or several; write one number with digits only, and put spaces between numbers
error-rounded = “{ $text }” looks rounded by a spreadsheet; write the number in full, or with a small e if it is exact
note-encoding = read as { $name }; if the letters are wrong, name the encoding with --encoding
note-no-question = line { $line }, “{ $text }”, is not read as a question
note-hidden-question = line { $line } is hidden in the sheet, but is answered
note-columns = the columns read are { $read }, in that order{ $others ->
    [true] ; not read: { $unread }
   *[false] {""}
}
note-label = “{ $text }”
error-no-pairs = there is nothing to answer; give N and K, as in “10 3”
error-no-games = there is nothing to answer; give one game a line, as in “0.77”
error-not-a-checkpoint = this is not a checkpoint, so it is left as it is
error-damaged-checkpoint = this checkpoint is damaged, so it is left as it is; name another file to start afresh
error-newer-checkpoint = a newer Bachet wrote this checkpoint, so it is left as it is
error-other-checkpoint = this is a checkpoint of { $game }, so it is left as it is
error-one-checkpoint = --checkpoint: a file holds the work of one game, and this is a sweep
error-plot = --plot: it draws at most { $most } heaps, with values below 2^64
error-wildcards = a code may have at most { $most } question marks
error-shard = --shard: “{ $text }” is not I/N, with I from 1 to N
error-no-positions = there is nothing to answer; give one position a line, as in “3 4 5”

## The command line

usage-no-verb = a verb is needed: { $verbs }
usage-unknown-verb = there is no verb “{ $verb }”; the verbs are { $verbs }
usage-game-as-verb = { $game } is a game, so put a verb before it: “bachet solve { $game } …” or “bachet play { $game }”
usage-unexpected = “{ $argument }” is not expected here
usage-missing = { $argument } is needed
usage-no-value = { $argument } needs a value
usage-takes-no-value = { $argument } takes no value
usage-bad-choice = { $argument } cannot be “{ $value }”; the choices are { $choices }
usage-conflict = { $argument } cannot be used with { $other }
usage-repeated = { $argument } is given more than once
usage-not-unicode = an argument is not valid Unicode
note-single-quotes = cmd.exe has no single quotes; use double ones, as in "+1, *2 | s >= 29".
note-lost-caret = cmd.exe drops a ^ that is not in quotes. If 10{ $exponent } was to be 10^{ $exponent }, write 1e{ $exponent } or "10^{ $exponent }".
usage-near = did you mean { $near }?
usage-see = “{ $command }” has examples.

## Work that gave no answer

undecided-heading = undecided:
undecided-interrupted = interrupted:
undecided-reached = { $unit ->
    [counts] no count up to { $reached } does it
    [turns] got through { $reached } of { $goal } turns
    [positions] looked at { $reached } positions
    [open] got as far as heap { $reached }
   *[heaps] got as far as heap { $reached } of { $goal }
}
undecided-time = the time limit of { $limit } s has run out; --time-limit SECONDS raises it, and 0 lifts it
undecided-too-long = this would take { $estimate }, and the time limit is { $limit } s; --time-limit SECONDS raises it, and 0 lifts it
undecided-memory = this needs at least { $needed } of memory, and the limit is { $limit }; --memory-limit SIZE raises it
undecided-overrun = this has outgrown the memory limit of { $limit }; --memory-limit SIZE raises it
undecided-system-memory = this needs at least { $needed } of memory, which is more than can be had here
undecided-no-theorem = no theorem could prove a period of this game; “bachet values” lists its values
undecided-stopped = the work was stopped before it found the answer
undecided-no-memory = the work needs more memory than it may use
undecided-prime = a number of 2^64 or more cannot be proved prime here
undecided-games = { $count } of { $done } games. The first
undecided-sweep = games answered: { $done }
undecided-vast = this needs more memory than any computer has, whatever --memory-limit says
undecided-cuts = a heap this large can be cut in too many ways to list them
undecided-moves = “{ $statement }” has too many moves to try in one position; give its “for” a smaller range
undecided-count = no count up to 2^126 does it, and larger ones are not searched
undecided-endless = This game seems to go on for ever. Is a bound such as “keep s <= 100” missing, or should “=” in the ending be “>=”?
undecided-starts = there are more than { $most } starts to list; ask about some, as with --where loss --count or --where W2 --first 10
undecided-size = { $count } { PLURAL($power) ->
    [1] KiB
    [2] MiB
    [3] GiB
    [4] TiB
   *[other] B
}
undecided-ages = more than a billion years
undecided-duration = about { $count } { $unit ->
    [years] years
    [days] days
    [hours] hours
    [minutes] minutes
   *[seconds] s
}

## A user's own rules

error-expected = { $missing ->
    [true] something is missing
   *[false] “{ $text }” is not expected here
}; { $due }
error-wanted = { $wanted ->
    [value] a number or a name is due, as in “s >= 29”
    [number] a move's sign needs a number after it, as in “+1” or “*3/2”
    [whole] memory starts as a whole number, as in “memory left=4”
    [name] a name is due, such as a or left
    [comparison] a comparison is due: =, !=, <, <=, > or >=
    [change] a move starts with what it changes, as in “move a += 1”
    [assignment] a heap is changed with =, +=, -=, *= or /=, as in “move a += 1”
    [set] after “in” comes a range such as 1..3, a list such as {"{"}1, 3, 4{"}"}, “heaps”, “divisors of a”, “digits of a” or “squares up to a”
    [bound] an infinite set needs a bound, as in “squares up to a”
    [break] the statement ends before this, so start a new line or put “;”
    [move] each move starts with +, -, * or /, and “|” stands between the moves and the ending, as in “+1, /1.5 | s >= 29”
    [comma] put a comma between moves, and “|” before the ending, as in “+1, *2 | s >= 29”; a move with more to it needs the full form, as in “heaps n; move n = 2*n + 1 if n % 2 = 0; win if n >= 29”
    [function] the functions are min, max, abs, floor, ceil, gcd, isqrt and xor, and a product needs its “*”
    [times] a product needs its sign, as in “2*k”
    [ending] after the moves, put “|” and what wins the game, as in “+1, *2 | s >= 29” or “-1, -2 | s = 0”
    [end] the expression ends before this
    [option] after the ending come only “lose if …”, “keep …”, “overshoot”, “no repeat” and “no own repeat”
   *[other] “{ $wanted }” is expected
}
error-near-statement = there is no statement “{ $text }”; did you mean { $near }?
error-unknown-statement =
    there is no statement “{ $text }”; each starts with heaps, each heap, memory, move, left, right, keep, overshoot, win if, lose if or no, and the short form starts with a move, as in “+1, *2 | s >= 29”
error-near-name = nothing is called “{ $text }”; did you mean { $near }?
error-unknown-name = nothing is called “{ $text }”; the names here are { $names }
error-name-taken = the name “{ $text }” is taken; choose another
error-not-for-each-heap =
    “{ $text }” needs the whole position, and under “each heap” a move sees only its own heap: there is no s, memory, ending, ban on repeats or “in heaps”
error-needs-each-heap = only a heap that is a game by itself can be cut; start the rules with “each heap n”
error-same-moves = both players have the same moves; give one a move of their own with “left move” or “right move”
error-partisan = the players have different moves, so this game has no nim-values; --losing lists the lost heaps
error-not-summable = a game of a sum cannot have “lose if”, “left move” or “right move”
error-sum-game = a game must follow each “+”, as in “nim 5 + kayles 9 4”
error-sum-heaps = give each game its heaps, with “+” between, as in “5 + 9 4”
error-sum-limit = a sum of games takes no opening limit
error-sum-elsewhere = a sum of games can only be solved as one position, by “solve” or on the analysis board
error-negative-root = “{ $statement }” takes the root of a negative number, from { $position }
error-heaps-first = the rules must start by naming the heaps, once, as in “heaps a b” or “each heap n”
error-no-moves = the rules have no move; add one, such as “move a -= 1”
error-not-changeable = “{ $text }” cannot be changed; a move changes heaps and memory, and “for h in heaps” stands for any heap
error-changed-twice = this move changes “{ $text }” twice; for two different moves, start each with “move”
error-not-a-condition = “{ $text }” is a number, and a condition is due; write something like “{ $number ->
    [true] s >= { $text }
   *[false] { $text } >= 1
}”
error-too-deep = this is nested more than { $most } deep
error-overflow = “{ $statement }” gives a number of 2^127 or more, from { $position }; is a “keep” or an ending missing?
error-divides-by-zero = “{ $statement }” divides by zero, from { $position }
error-fractional-power = “{ $statement }” has a power that is not whole, from { $position }; for a square root, write “isqrt(n)”
error-heap-too-large = in a game of your own, a heap must be below 2^127

## Other rules of counting-out, and judges' counts

error-no-lives = everyone needs at least one life
error-many-lives = “{ $text }” is too many; there may be up to 2^64 − 1 lives
error-not-for-this-rule = this does not go with a row, which has one fixed count, is swept from its ends, and is no circle to draw
error-range-of-people = a range of N gives one number for each N, so it does not go with { $flag }
error-not-a-count = “{ $text }” stands where --counts expects a count
error-count-not-alone = the number of cases should stand alone on its line. If each case starts with its number of heaps, say --counts cases,heaps
error-more-cases = the input has more cases than its count of { $wanted }
error-fewer-cases = the input counts { $wanted } cases, and has { $found }
error-more-heaps = this line has more heaps than its count of { $wanted }
error-fewer-numbers = the input ends within a case, after { $found } of its { $wanted } numbers

## The Python package

error-range-step = a range must go up by 1; to skip some starts, add a condition such as “s % 2 = 0”
error-wide-value = heap { $heap } has a value of 2^64 or more, which no array can hold; solve() gives any heap's nim_value
