# Причина пишется со строчной буквы и без точки: перед ней стоят место и двоеточие.

error-heading = ошибка:
place-line = { $file }, строка { $line }
place-standard-input = стандартный ввод

## Числа

error-no-number = пропущено число
error-not-a-number = «{ $text }» — не число; числа пишут так: 1000, 1_000, 1e18 или 2^64-1
error-not-whole = «{ $text }» — не целое число
error-negative = «{ $text }» — отрицательное число
error-number-too-long = в числе может быть не больше { $most } цифр
error-backward-range = конец диапазона меньше его начала
error-seconds = «{ $text }» — не число секунд; напишите, например, 600 или 0.5, а чтобы снять ограничение — 0
error-size = «{ $text }» — не объём памяти; напишите, например, 500MB или 8GiB
error-threads = «{ $text }» — не число потоков; нужен хотя бы 1
error-seed = --seed: число должно быть меньше 2^64

## Игры и позиции

error-near-game = игры «{ $text }» нет; может быть, { $near }?
error-unknown-game = игры «{ $text }» нет; попробуйте { $games } или посмотрите «bachet games»
error-rules-too-long = правила игры должны занимать не больше { $most }
error-missing-parameter = этой игре нужен параметр после двоеточия, например { $example }
error-extra-parameter = после названия игры есть лишнее; пишите так: { $example }
error-no-game = нужно указать игру, например nim, take:1,3,4 или kayles
error-unknown-set =
    набора «{ $text }» нет; перечислите числа, как в 1,3..5, или назовите squares, cubes, triangular, primes, fibonacci, factorials или powers-of-2
error-base = основание степеней должно быть не меньше 2
error-not-a-code = восьмеричный код — это «0.» или «4.», а затем цифры, например 0.77
error-not-octal = «{ $text }» — не восьмеричная цифра; в коде бывают только цифры от 0 до 7
error-needs-hex = «{ $text }» — не восьмеричная цифра; шестнадцатеричный код, в котором 8 разрешает оставить три кучи, пишется так: { $code }
error-not-hexadecimal = шестнадцатеричный код — это «hex:», одна из цифр 0, 4, 8 и C, точка и цифры от 0 до F, например hex:0.3F
error-code-too-long = в коде может быть не больше { $most } цифр
error-no-sequence =
    для этой игры период не ищется. Нужна игра с вычитанием, восьмеричная или шестнадцатеричная игра без мизера или правила, которые заведомо задают такую игру; вместо гонки укажите take: с теми же числами
error-no-quotient = фактормоноид вычисляется только для восьмеричных игр, игры Гранди и игр с конечным набором ходов, например kayles или take:1,3,4
error-no-genus = для этой игры род не вычисляется. Нужна игра, в которой кучи независимы и только уменьшаются, например kayles или take:1,3,4
undecided-unverified = найденный фактормоноид не прошёл проверку
undecided-large-quotient = при поиске фактормоноида элементов стало больше 65 535; возможно, он бесконечен
error-multiplier = множитель должен быть не меньше 1
error-division-by-zero = знаменатель дроби не может быть нулём
error-no-changing-limit = ограничение на ход меняется только в игре fibonacci; постоянное ограничение задают так: take:1..3
error-other-rules = позиция относится к другой игре
error-no-heaps = не заданы кучи; напишите их размеры после игры, например «nim 3 4 5»
error-vast-heaps = в позиции может быть не больше { $most } куч, размер которых длиннее { $digits } цифр
error-too-many-heaps = { PLURAL($most) ->
    [1] позиция в этой игре — одно число
   *[other] в позиции может быть не больше { $most } куч
}
error-too-few-heaps = в этой игре { PLURAL($least) ->
    [1] нужна хотя бы 1 куча
    [one] нужна { $least } куча
    [few] нужны { $least } кучи
   *[many] нужно { $least } куч
}
error-no-single-heaps = в этой игре несколько куч, и у отдельной кучи значения нет; диапазон для каждой кучи можно задать в «bachet scan»
error-loopy = позиция в этой игре может повториться, поэтому ним-значений у неё нет; проигрышные кучи покажет --losing
error-open-range = если диапазон не ограничен сверху, укажите в --first N, сколько позиций найти
undecided-open-range = диапазон не ограничен сверху, и не доказано, что таких позиций конечное число. Укажите конец диапазона или найдите несколько первых: --first N
error-fraction-at = в позиции { $start } получается дробь. Округлите её с помощью floor() или ceil()
undecided-long-product = в нём больше 10 000 цифр
error-where = { $missing ->
    [true] в конце чего-то не хватает
   *[false] здесь не ожидалось «{ $text }»
}; напишите win, loss, draw, blunder, over или класс, например W2; их можно соединять словами and, or, not и скобками
error-no-starts = в этих диапазонах нет позиций, в которых размеры куч идут по неубыванию
error-no-ranges = не заданы начальные позиции; после игры напишите размер или диапазон каждой кучи, например «17 1..209»
error-range-as-heap = «{ $text }» — диапазон, а диапазоны принимает «bachet scan»
error-only-svg = рисунок получается в формате SVG, поэтому имя файла должно кончаться на .svg
error-scan-plot = --plot: нарисовать можно один или два конечных диапазона и не больше { $most } позиций
error-past-target = сумма не может превышать { $target }
error-nothing-to-play = в этой позиции нет ни одного хода, так что играть не во что

## Ходы

error-no-such-heap = { PLURAL($heaps) ->
    [1] куча всего одна, так что достаточно одного числа
   *[other] кучи пронумерованы от 1 до { $heaps }
}
error-not-allowed = ход с таким числом правилами не разрешён
error-no-such-move = в этой позиции такого хода нет
error-too-many-at-once = за ход можно брать { PLURAL($most) ->
    [1] только из одной кучи
   *[other] не больше чем из { $most } куч
}
error-unequal-takes = из двух куч сразу можно брать только поровну
error-remainder = при таком ходе нужно, чтобы от кучи { $left }
error-no-such-piece = так разбить нельзя: на две части остаётся всего { $rest }, а в каждой должен быть хотя бы 1 предмет
error-equal-pieces = части должны быть разного размера
error-zero-take = ход должен быть не меньше 1
error-over-heap = { PLURAL($size) ->
    [0] эта куча пуста
    [one] в этой куче всего { $size } предмет
    [few] в этой куче всего { $size } предмета
   *[many] в этой куче всего { $size } предметов
}
error-over-limit = ход должен быть не больше { $limit }

## Круг

error-no-people = в круге должен быть хотя бы 1 человек, а не 0
error-zero-count = считать нужно хотя бы до 1, а не до 0
error-missing-step = N равно { $people }, но не указано K — до скольких считать
error-odd-line = N и K идут парами, а в этой строке { $count } { PLURAL($count) ->
    [one] число
    [few] числа
   *[many] чисел
}
error-no-such-seat = места { $text } нет; места пронумерованы от { $first } до { $last }
error-no-such-turn = нужно число от 1 до { $last } (столько людей в круге), а не { $text }
error-counts = непонятно, до скольких считать: «{ $text }»; напишите число, список вроде 2,1 или naturals, primes, squares, cubes, triangular, fibonacci, factorials, powers-of-2
error-empty-rhyme = в считалке нечего считать
error-unspoken = не удалось разбить «{ $text }» на слоги; числа напишите словами, а в остальных словах разделите слоги дефисами
error-svg = --svg: нарисовать можно не больше { $most } человек
error-no-such-name = в списке нет никого по имени «{ $text }»
error-which-name = под «{ $text }» подходит несколько человек; укажите номер места:

## Списки имён

error-not-a-workbook = не удалось прочитать таблицу: либо это документ другого вида, либо файл повреждён или защищён паролем, либо в нём есть случайная ячейка очень далеко от остальных
error-which-sheet = в книге есть листы { $sheets }; выберите один с помощью --sheet (для --names) или сохраните его отдельно
error-no-names = не найдено ни одного имени
error-too-many-names = имён в списке может быть не больше { $most }
error-no-column = столбца «{ $text }» нет; можно выбрать:
error-which-column = непонятно, в каком столбце имена; можно выбрать:
error-overfull = в строке { $line } больше ячеек, чем в заголовке; если в ячейке есть разделитель, возьмите её в кавычки
error-broken-name = в строке { $line } вместо имени стоит ошибка таблицы «{ $text }»
error-lines = «{ $text }» — не список строк; напишите, например, 2..8,10
note-commas = каждая строка прочитана как имя одного человека, например «{ $text }»; --column 1 возьмёт только то, что до запятой
note-doubt = строка { $line }, «{ $text }», { $doubt ->
    [counted] не похожа на остальные, но включена в список
    [hidden] скрыта в таблице и в список не включена
   *[out] в список не включена
}
note-more-doubts = сомнительных строк ещё { $count }
note-lines = имена (всего { $count }) взяты из строк { $lines }; другие строки можно указать в --lines

## Файлы

error-no-file = такого файла нет
error-no-permission = нет прав доступа
error-folder = это папка, а не файл
error-disk-full = на диске нет места
error-output = не удалось записать ответ: { $cause }
error-not-text = это не текст и не таблица; сохраните файл как обычный текст, CSV, xlsx или ods. Если это UTF-16 без метки BOM, добавьте --encoding utf-16le
error-markup = это веб-страница (HTML) или XML, как бы ни назывался файл; откройте его в редакторе таблиц и сохраните как xlsx или CSV
error-wrong-encoding = файл не читается в кодировке { $name }; укажите его кодировку в --encoding или сохраните его в UTF-8
error-encoding = кодировки «{ $text }» нет; укажите, например, utf-8, utf-16le, windows-1251 или koi8-r
error-too-long = длина больше 128 МиБ
error-too-many-cells = чисел или ячеек в строке может быть не больше { $most }
error-open-quote = кавычка в начале ячейки в строке { $line } не закрыта
error-header = по заголовку «{ $text }» непонятно, какие столбцы читать; назовите их { $pairs ->
    [true] N и K
   *[false] «Куча 1», «Куча 2» и так далее
}
error-ambiguous = «{ $text }» — то ли одно число, то ли несколько; число пишите одними цифрами, а между числами ставьте пробел
error-rounded = похоже, число «{ $text }» округлила электронная таблица; напишите его полностью, а если оно точное — со строчной e
note-encoding = файл прочитан в кодировке { $name }; если буквы искажены, укажите кодировку в --encoding
note-no-question = строка { $line }, «{ $text }», пропущена: она не похожа на исходные данные
note-hidden-question = строка { $line } скрыта в таблице, но ответ дан и для неё
note-columns = по порядку прочитаны столбцы { $read }{ $others ->
    [true] ; пропущены: { $unread }
   *[false] {""}
}
note-label = «{ $text }»
error-no-pairs = нет исходных данных; укажите N и K, например «10 3»
error-no-games = нет исходных данных; укажите по одной игре в строке, например «0.77»
error-not-a-checkpoint = это не контрольная точка, поэтому файл оставлен как есть
error-damaged-checkpoint = контрольная точка повреждена, поэтому файл оставлен как есть; чтобы начать заново, укажите другой
error-newer-checkpoint = эту контрольную точку записала более новая версия Bachet, поэтому файл оставлен как есть
error-other-checkpoint = это контрольная точка игры { $game }, поэтому файл оставлен как есть
error-one-checkpoint = --checkpoint: в файле хранится расчёт одной игры, а здесь их несколько
error-plot = --plot: на графике может быть не больше { $most } куч, а значения должны быть меньше 2^64
error-wildcards = в коде может быть не больше { $most } вопросительных знаков
error-shard = --shard: вместо «{ $text }» нужна запись вида I/N, где I — от 1 до N
error-no-positions = нет исходных данных; укажите по одной позиции в строке, например «3 4 5»

## Командная строка

usage-no-verb = нужна команда: { $verbs }
usage-unknown-verb = команды «{ $verb }» нет; есть команды { $verbs }
usage-game-as-verb = { $game } — это игра, и перед ней нужна команда: «bachet solve { $game } …» или «bachet play { $game }»
usage-unexpected = лишний или неизвестный аргумент «{ $argument }»
usage-missing = нужно указать { $argument }
usage-no-value = для { $argument } нужно значение
usage-takes-no-value = { $argument } пишется без значения
usage-bad-choice = для { $argument } не подходит «{ $value }»; возможные значения: { $choices }
usage-conflict = { $argument } нельзя указывать вместе с { $other }
usage-repeated = { $argument } можно указать только один раз
usage-not-unicode = один из аргументов записан не в Юникоде
note-single-quotes = В cmd.exe нет одинарных кавычек; ставьте двойные, например "+1, *2 | s >= 29".
note-lost-caret = cmd.exe убирает знак ^ вне кавычек. Если вместо 10{ $exponent } нужно 10^{ $exponent }, напишите 1e{ $exponent } или "10^{ $exponent }".
usage-near = может быть, { $near }?
usage-see = Примеры покажет «{ $command }».

## Работа, которая не дала ответа

undecided-heading = не решено:
undecided-interrupted = прервано:
undecided-reached = { $unit ->
    [counts] ни одно K до { $reached } не подходит
    [turns] пройдено шагов: { $reached } из { $goal }
    [positions] просмотрено позиций: { $reached }
    [open] расчёт дошёл до кучи размера { $reached }
   *[heaps] расчёт дошёл до кучи размера { $reached } из { $goal }
}
undecided-time = отведённое время ({ $limit } с) истекло; увеличить его можно через --time-limit SECONDS, а 0 снимает ограничение
undecided-too-long = на это уйдёт { $estimate }, а отведено { $limit } с; увеличить время можно через --time-limit SECONDS, а 0 снимает ограничение
undecided-memory = нужно не меньше { $needed } памяти, а отведено { $limit }; увеличить предел можно через --memory-limit SIZE
undecided-overrun = не хватило отведённой памяти ({ $limit }); увеличить предел можно через --memory-limit SIZE
undecided-system-memory = нужно не меньше { $needed } памяти, а система столько выделить не может
undecided-no-theorem = нет теоремы, по которой можно было бы доказать период этой игры; её значения покажет «bachet values»
undecided-stopped = расчёт остановлен раньше, чем найден ответ
undecided-no-memory = для расчёта не хватает памяти
undecided-prime = простоту чисел от 2^64 здесь доказать нельзя
undecided-games = { $count } из { $done } { PLURAL($done) ->
    [one] игры
   *[many] игр
}. Первая из нерешённых
undecided-sweep = разобрано игр: { $done }
undecided-vast = нужно больше памяти, чем есть у любого компьютера, и --memory-limit тут не поможет
undecided-cuts = такую большую кучу можно разбить слишком многими способами, чтобы их перечислить
undecided-moves = в «{ $statement }» слишком много вариантов хода для одной позиции; сузьте диапазон после «for»
undecided-count = ни одно K до 2^126 не подходит, а дальше перебор не ведётся
undecided-endless = Похоже, эта игра может длиться бесконечно. Не забыто ли ограничение вроде «keep s <= 100» и не должно ли в условии стоять «>=» вместо «=»?
undecided-starts = начальных позиций больше { $most }, все не перечислить; уточните запрос, например --where loss --count или --where W2 --first 10
undecided-size = { $count } { PLURAL($power) ->
    [1] КиБ
    [2] МиБ
    [3] ГиБ
    [4] ТиБ
   *[other] Б
}
undecided-ages = больше миллиарда лет
undecided-duration = около { $count } { $unit ->
    [years] { PLURAL($count) ->
        [one] года
       *[many] лет
    }
    [days] { PLURAL($count) ->
        [one] дня
       *[many] дней
    }
    [hours] { PLURAL($count) ->
        [one] часа
       *[many] часов
    }
    [minutes] { PLURAL($count) ->
        [one] минуты
       *[many] минут
    }
   *[seconds] с
}

## Правила своей игры

error-expected = { $missing ->
    [true] здесь чего-то не хватает
   *[false] «{ $text }» здесь стоять не может
}; { $due }
error-wanted = { $wanted ->
    [value] нужно число или имя, например «s >= 29»
    [number] после знака хода нужно число, например «+1» или «*3/2»
    [whole] начальное значение переменной должно быть целым числом, например «memory left=4»
    [name] нужно имя, например a или left
    [comparison] нужно сравнение: =, !=, <, <=, > или >=
    [change] ход начинается с того, что он меняет, например «move a += 1»
    [assignment] кучу меняют с помощью =, +=, -=, *= или /=, например «move a += 1»
    [set] после «in» пишут диапазон 1..3, список {"{"}1, 3, 4{"}"}, «heaps», «divisors of a», «digits of a» или «squares up to a»
    [bound] бесконечному множеству нужна граница, например «squares up to a»
    [break] правило уже закончилось; начните новую строку или поставьте «;»
    [move] каждый ход начинается с +, -, * или /, а между ходами и условием победы ставится «|», например «+1, /1.5 | s >= 29»
    [comma] между ходами нужна запятая, а перед условием — «|», например «+1, *2 | s >= 29»; для хода посложнее нужна полная форма: «heaps n; move n = 2*n + 1 if n % 2 = 0; win if n >= 29»
    [function] есть только функции min, max, abs, floor, ceil, gcd, isqrt и xor, а в произведении нужен знак «*»
    [times] в произведении нужен знак, например «2*k»
    [ending] после ходов поставьте «|» и условие победы, например «+1, *2 | s >= 29» или «-1, -2 | s = 0»
    [end] выражение уже закончилось
    [option] после условия победы бывают только «lose if …», «keep …», «overshoot», «no repeat» и «no own repeat»
   *[other] ожидается «{ $wanted }»
}
error-near-statement = правило не может начинаться с «{ $text }»; может быть, { $near }?
error-unknown-statement =
    правило не может начинаться с «{ $text }»; первым пишут heaps, each heap, memory, move, left, right, keep, overshoot, win if, lose if или no, а краткую форму начинают с хода: «+1, *2 | s >= 29»
error-near-name = имени «{ $text }» нет; может быть, { $near } (проверьте и раскладку)?
error-unknown-name = имени «{ $text }» нет; здесь есть только { $names }
error-name-taken = имя «{ $text }» уже занято; выберите другое
error-not-for-each-heap =
    для «{ $text }» нужна вся позиция, а при «each heap» ход видит только свою кучу: нет ни s, ни переменных, ни условия конца, ни запрета повторов, ни «in heaps»
error-needs-each-heap = разбивать можно только кучу, которая сама по себе игра; начните правила с «each heap n»
error-same-moves = у обоих игроков одни и те же ходы; особые ходы задают словами «left move» и «right move»
error-partisan = у игроков разные ходы, поэтому ним-значений у игры нет; проигрышные кучи покажет --losing
error-not-summable = в сумму нельзя включить игру с «lose if», «left move» или «right move»
error-sum-game = после каждого «+» нужна игра, например «nim 5 + kayles 9 4»
error-sum-heaps = укажите кучи каждой игры, разделяя их знаком «+», например «5 + 9 4»
error-sum-limit = для суммы игр ограничение первого хода не задают
error-sum-elsewhere = сумму игр можно только решить как одну позицию: командой solve или на доске анализа
error-negative-root = в «{ $statement }» извлекается корень из отрицательного числа (позиция { $position })
error-heaps-first = сначала нужно один раз назвать кучи, например «heaps a b» или «each heap n»
error-no-moves = в правилах нет ходов; добавьте хотя бы один, например «move a -= 1»
error-not-changeable = «{ $text }» менять нельзя; ход меняет кучи и переменные из «memory», а любую кучу задаёт «for h in heaps»
error-changed-twice = этот ход меняет «{ $text }» дважды; если это разные ходы, начните каждый со слова «move»
error-not-a-condition = «{ $text }» — число, а нужно условие; напишите, например, «{ $number ->
    [true] s >= { $text }
   *[false] { $text } >= 1
}»
error-too-deep = здесь больше { $most } уровней вложенности
error-overflow = в «{ $statement }» получается число не меньше 2^127 (позиция { $position }); не забыты ли «keep» или условие конца игры?
error-divides-by-zero = в «{ $statement }» получается деление на ноль (позиция { $position })
error-fractional-power = в «{ $statement }» получается нецелый показатель степени (позиция { $position }); квадратный корень даёт «isqrt(n)»
error-heap-too-large = в игре по своим правилам размер кучи должен быть меньше 2^127

## Другие правила считалки и счётчики в олимпиадном вводе

error-no-lives = у каждого должна быть хотя бы одна жизнь
error-many-lives = «{ $text }» — слишком много; жизней может быть не больше 2^64 − 1
error-not-for-this-rule = с шеренгой это не сочетается: счёт в ней всегда один и тот же, идёт от её концов, а кругом её не нарисовать
error-range-of-people = для диапазона выводится по одному числу на каждое N, поэтому { $flag } с ним не сочетается
error-not-a-count = «{ $text }» стоит там, где --counts ожидает количество
error-count-not-alone = число тестов должно стоять на отдельной строке. Если каждый тест начинается с числа куч, укажите --counts cases,heaps
error-more-cases = после указанного числа тестов ({ $wanted }) ввод продолжается
error-fewer-cases = указано тестов: { $wanted }, а найдено: { $found }
error-more-heaps = куч в этой строке больше, чем указано перед ней ({ $wanted })
error-fewer-numbers = ввод оборвался посреди теста: есть чисел { $found } из { $wanted }

## The Python package

error-range-step = шаг диапазона должен быть равен 1; чтобы пропустить часть позиций, добавьте условие (condition), например «s % 2 = 0»
error-wide-value = значение кучи { $heap } не меньше 2^64 и не помещается в массив; nim_value любой кучи даёт solve()
