# help-VERB describes a verb, and help-VERB-ARGUMENT one of its arguments. help-any-ARGUMENT serves
# every verb that has no text of its own for that argument.

help-heading-usage = Usage
help-heading-verbs = Verbs
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-common = Options for every verb
help-heading-examples = Examples

help-bachet =
    Solve, explain and play take-away games and counting-out. Numbers may be of any size up to 10,000
    digits, written like 1000000, 1_000_000, 1e18, 10^100 or 2^64-1.
help-bachet-examples =
    bachet serve                         host the game site
    bachet play                          play the computer
    bachet solve nim 3 4 5 --explain     who wins, and why
    bachet scan "+1, *2 | s >= 227" 17 1..209
    bachet values fibonacci --to 100 --losing
    bachet josephus 1e18 3               who is left in the circle
    bachet solve --help                  more about one verb

help-any-column = The column with the names, by its header or its number; 1+2 joins two
help-any-from-line = The line on which the names start
help-any-lines = Exactly the lines that are people, such as 2..8,10
help-any-sheet = The sheet, in a workbook that has several
help-any-help = Show this help
help-any-version = Show the version
help-any-json = Print JSON, one object a line
help-any-lang = The language (by default, the locale's)
help-any-time-limit = Give up on a question after this long (default 60, and none with values, --to or --order; 0 is none)
help-any-memory-limit = Give up on a question that needs more (default 4GiB)
help-any-threads = Use at most this many threads
help-any-encoding = The encoding of the files to read, such as windows-1251 (by default it is recognised)
help-any-game = nim, take:1,3,4, kayles and so on, your own rules as "+1, *2 | s >= 29", or a FILE.game: see “bachet games”
help-any-heaps = The size of each heap, or in a race the total so far
help-any-mover = Who moves first, where the rules have left and right moves (default left)
help-any-misere = Whoever moves last loses, instead of winning
help-any-limit = In fibonacci, the most that may be taken now (by default, all but the last object)

help-solve = Say who wins a position, and list every winning move
help-solve-explain = Show the working, and what to do
help-solve-dot = Print the strategy as a tree for Graphviz
help-solve-max-moves = List at most this many winning moves (default 100)
help-solve-input = Read one position a line from a file; - is standard input
help-solve-counts = Read a judge's input, in which a count stands before the cases, before each case's heaps, or both
help-solve-format = Print only who wins: first, second or draw
help-solve-examples =
    bachet solve nim 3 4 5 --explain
    bachet solve take:1..3 1 3 5 6 --misere
    bachet solve nim 5 + kayles 9 4
    bachet solve fibonacci 17 --limit 17
    bachet solve race:100 --explain
    bachet solve kayles 1e60 7 --explain --max-moves 3
    bachet solve "+1, *2 | s >= 29" 7 --explain
    bachet solve nim "2^200" "2^200+5" 1 --json

help-scan = Sort a range of starts by who wins and how soon, as exam tasks ask
help-scan-heaps = The size of each heap, or a range A..B; A.. has no end, and needs --first unless the class is proved to end
help-scan-where = Print only such starts: win, loss, draw, blunder, over, or a class such as W2 (the first player wins with their second move) or L1. They combine by and, or, not and brackets
help-scan-if = Only starts that meet this, over the sum s and the heaps a to d, as in "a = b"
help-scan-first = Only the first N
help-scan-last = Only the last N; with --first, both ends
help-scan-count = Print only how many there are
help-scan-sum = Print the sum of this over the starts, as in --sum s
help-scan-product = Print its product
help-scan-min = Print its least value
help-scan-max = Print its greatest value
help-scan-format = Print each start's heaps, outcome, class and blunder as CSV, or only who wins: first, second or draw
help-scan-unordered = Leave out starts whose heaps decrease anywhere
help-scan-explain = Show each start's strategy as a tree
help-scan-dot = Print each start's tree for Graphviz
help-scan-plot = Also draw one or two ranges in this file
help-scan-examples =
    bachet scan "+1, *2 | s >= 227" 17 1..209
    bachet scan "+1, +4, *3 | s >= 100" 1..99 --where W2
    bachet scan "-2, -5, /3 | s <= 19" 20.. --where L2 --first 1 --explain
    bachet scan "+1, *2 | s >= 30" 1..28 1..28 --if "a < b" --where "W2 or L2" --min s
    bachet scan nim 1..1e18 1..1e18 1..1e18 --where loss --count
    bachet scan wythoff 0..20 0..20 --where loss --unordered

help-exam = Answer an exam task (19 to 21 of the Russian school exam) from its statement
help-exam-file = The statement as it was pasted, in Russian or English, or a tutor's one line; - is standard input
help-exam-explain = Show what each phrase was taken to mean, and why each answer holds
help-exam-python = Print a short Python program that solves this task
help-exam-examples =
    bachet exam examples/exam-task.txt
    bachet exam examples/exam-task.txt --explain
    bachet exam examples/exam-task.txt --python

help-worksheet = Make variants of a task for a class, with a proved key
help-worksheet-kind = exam, race, fibonacci, nim or josephus
help-worksheet-variants = How many, up to 1000 (default 30, or one for each name)
help-worksheet-level = How hard (default 1). For exam: one growing heap, two heaps, a shrinking heap, overshooting
help-worksheet-seed = The same seed always gives the same variants (default: a random one, which the key names)
help-worksheet-generator = The generator that the key names. There is only 1, which stays the default
help-worksheet-solutions = Add worked solutions to the key
help-worksheet-only = Print only the tasks, or only the key
help-worksheet-format = Plain text (the default), a page to print, or questions for Moodle to import
help-worksheet-names = Put a pupil from this list (text, CSV, xlsx or ods) on each variant
help-worksheet-examples =
    bachet worksheet exam --variants 30 --seed 7
    bachet worksheet exam --level 2 --solutions --format html
    bachet worksheet nim --variants 4 --format gift

help-values = List the nim-values of single heaps, or the heaps that are lost
help-values-to = The last heap (in a race, by default the target)
help-values-from = The first heap (default 0)
help-values-losing = Print only the heaps that the player to move loses
help-values-count = Print only how many heaps are lost
help-values-format = Lines of “heap value” as in an OEIS b-file (the default), or CSV with a header
help-values-summary = Print only how many heaps have each value, and the greatest
help-values-records = Print only the heaps whose value is greater than all before it
help-values-genus = Print each heap's genus, such as 4^146, in place of its value
help-values-plot = Also draw the values in this file
help-any-checkpoint = Save the work in this file as it goes, and go on from there if it exists
help-values-examples =
    bachet values take:1..3 --to 20
    bachet values fibonacci --from 2 --to 100 --losing
    bachet values take:1..3 --misere --to 1e100 --losing --count
    bachet values race:100 --format csv
    bachet values officers --to 1e5 --summary

help-period = Prove the period of a game's nim-values, or sweep many games
help-period-games = Subtraction, octal or hexadecimal games; in a code, ? stands for each digit in turn
help-period-to = Give up at this heap, with the answer “not found”
help-period-outcomes = Ask about wins and losses, instead of nim-values
help-period-exceptions = Also list the heaps before the period that break it
help-period-input = Read one game a line from a file; - is standard input
help-period-shard = Take only every N-th game, starting with the I-th
help-period-examples =
    bachet period kayles
    bachet period 0.16 --json
    bachet period take:2,8,25,33 --outcomes
    bachet period "0.??" --to 1e4 --shard 1/4
help-quotient = Compute a game's misère quotient, and prove its period
help-quotient-game = An octal game or a finite subtraction game
help-quotient-to = Stop at this heap, with the quotient of the heaps so far
help-quotient-examples =
    bachet quotient kayles
    bachet quotient 0.644 --json
    bachet quotient dawsons-kayles --to 30

help-josephus = Count people out of a circle, and say who is left
help-josephus-people = How many people sit in the circle, or a range such as 1..16. Without N and K, pairs of them are read from standard input
help-josephus-step = Every K-th person leaves. A list such as 2,1 repeats, and a set such as primes gives each count in turn
help-josephus-order = Print everyone in leaving order, the survivor last
help-josephus-first = Print the first M to leave
help-josephus-turns = Print the turn at which each seat leaves, by seat
help-josephus-leaving = With --find, the seats with which the order begins, and ? for anyone: 1,3,?,2
help-josephus-first-count = The first count is C, and those of K begin after it
help-josephus-alternate = Turn the direction after each leaver
help-josephus-lives = A person leaves when counted out for the L-th time
help-josephus-line = A row, swept from alternate ends; each sweep takes its first person and then every K-th
help-josephus-counts = The input starts with its number of cases
help-josephus-last = Print the last M of that order
help-josephus-nth = Print who leaves Q-th
help-josephus-when = Print the turn at which this seat leaves (N for the survivor)
help-josephus-find = Print the least K, or the seat to start at, with which the seats of --save are the last ones left, or those of --leaving go first
help-josephus-save = Seats or names, such as 1..4,9
help-josephus-names = Take the people from a list (text, CSV, xlsx or ods), in place of N. A name then does for any seat
help-josephus-rhyme = Count with this rhyme, in place of K
help-josephus-by = Count its words (the default) or its syllables. In English, hyphens overrule the guess: li-on
help-josephus-format = Print turn, seat and name as CSV
help-josephus-svg = Also draw the circle in this file
help-josephus-start = Start the first count at this seat, instead of the first
help-josephus-reverse = Count towards lower seats
help-josephus-skip = Skip K people each time, so that every (K+1)-th leaves
help-josephus-zero-based = Number the seats from 0, instead of 1
help-josephus-explain = Show the rounds and the recurrence
help-josephus-input = Read pairs of N and K from a file; - is standard input
help-josephus-examples =
    bachet josephus 41 3 --last 2
    bachet josephus 10 3 --order
    bachet josephus 10 3 --explain
    bachet josephus 12 --rhyme "Eeny, meeny, miny, moe" --by syllables --explain
    bachet josephus 26 --find step --save 1..13
    bachet josephus 1e18 2,1
    bachet josephus 1e100 7 --nth 1e99
    bachet josephus 7 2 --skip --zero-based --start 3

help-play = Play in the terminal, against the computer or a friend
help-play-game = The game (by default take:1..3 in misère): see “bachet games”
help-play-heaps = The size of each heap (by default the game's usual start)
help-play-opponent = computer (the default), or friend for two people at one keyboard
help-play-level = How well the computer plays: beginner, casual, strong (the default) or perfect
help-play-first = Who starts: me (the default), opponent or random
help-play-seed = Make the computer's choices repeatable
help-play-examples =
    bachet play                          heaps 1 3 5 7; take 1 to 3; the last object loses
    bachet play fibonacci --first opponent --level perfect
    bachet play race:100 --level beginner
    bachet play "+1, *2 | s >= 29" 3
    bachet play nim 3 4 5 --opponent friend

help-any-db = The table database (by default bachet/tables.db in your data folder)

help-serve = Host the game site, where players share a link and need no account
help-serve-listen = Where to listen (default 127.0.0.1:8080; 0.0.0.0:8080 serves your network)
help-serve-open = Open the site in your browser, and take a free port if the usual one is busy
help-serve-base-url = The site's public address, if it is behind a proxy
help-serve-trust-proxy = Believe X-Forwarded-For from this address; may be repeated
help-serve-no-rate-limit = Lift the limits for each address, for load tests
help-serve-max-tables = Refuse new tables once this many are stored (default 1000000)
help-serve-max-sockets = Refuse live connections past this many (default 20000)
help-serve-delete-finished-after = Delete a table this many days after its game ended (by default, never)
help-serve-delete-abandoned-after = Delete an unfinished table this many days after its last event (by default, never)
help-serve-verbose = Log every request and event
help-serve-examples =
    bachet serve
    bachet serve --listen 0.0.0.0:8080
    bachet serve --base-url https://example.org/nim --trust-proxy 127.0.0.1

help-backup = Copy the table database safely, even while it is being served
help-backup-copy = The new file
help-backup-examples = bachet backup tables-copy.db

help-games = List the games, with an example of each
help-games-examples = bachet games

help-completions = Print a script with which a shell completes verbs, flags and games
help-completions-shell = bash, elvish, fish, powershell or zsh
help-completions-examples =
    bachet completions bash > ~/.local/share/bash-completion/completions/bachet
    bachet completions fish > ~/.config/fish/completions/bachet.fish

help-man = Print the manual page
help-man-examples = bachet man > ~/.local/share/man/man1/bachet.1

man-heading-name = Name
man-heading-exit = Exit codes
man-name = bachet - solve, explain and play take-away games and counting-out
man-answered = Answered
man-failure = A file or system failure
man-bad-input = Bad input
man-undecided = Undecided within the limits
man-interrupted = Interrupted by Ctrl-C
man-hung-up = Stopped by SIGHUP
man-terminated = Stopped by SIGTERM
