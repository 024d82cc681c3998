# help-VERB описывает команду, а help-VERB-ARGUMENT — один из её аргументов. help-any-ARGUMENT годится
# для всех команд, у которых нет своего текста для этого аргумента.

help-heading-usage = Запуск
help-heading-verbs = Команды
help-heading-arguments = Аргументы
help-heading-options = Параметры
help-heading-common = Общие параметры
help-heading-examples = Примеры

help-bachet =
    Решает и объясняет игры с кучами и считалки, а также играет с вами. В числе может быть до 10 000 цифр; пишут
    числа так: 1000000, 1_000_000, 1e18, 10^100 или 2^64-1.
help-bachet-examples =
    bachet serve                         запустить игровой сайт
    bachet play                          сыграть с компьютером
    bachet solve nim 3 4 5 --explain     кто выигрывает и почему
    bachet scan "+1, *2 | s >= 227" 17 1..209
    bachet values fibonacci --to 100 --losing
    bachet josephus 1e18 3               кто останется в круге
    bachet solve --help                  подробнее об одной команде

help-any-column = Столбец с именами: заголовок или номер; 1+2 соединяет два столбца
help-any-from-line = Строка, с которой начинаются имена
help-any-lines = Строки, в которых записаны имена, например 2..8,10
help-any-sheet = Лист, если в книге их несколько
help-any-help = Показать эту справку
help-any-version = Показать версию
help-any-json = Выводить JSON, по одному объекту в строке
help-any-lang = Язык (по умолчанию — язык системы)
help-any-time-limit = Сколько секунд отвести на одну задачу (по умолчанию 60, а с values, --to и --order — без ограничения; 0 снимает ограничение)
help-any-memory-limit = Сколько памяти отвести на одну задачу (по умолчанию 4GiB)
help-any-threads = Наибольшее число потоков
help-any-encoding = Кодировка входных файлов, например windows-1251 (по умолчанию определяется автоматически)
help-any-game = nim, take:1..3, kayles и другие, свои правила вроде "+1, *2 | s >= 29" или FILE.game: см. «bachet games»
help-any-heaps = Размеры куч, а в игре race — текущая сумма
help-any-mover = Кто ходит первым, если в правилах есть ходы left и right (по умолчанию left)
help-any-misere = Мизер: кто делает последний ход, тот проигрывает
help-any-limit = Сколько можно взять сейчас в игре fibonacci (по умолчанию всё, кроме последнего предмета)

help-solve = Узнать, кто выигрывает в позиции, и найти все выигрышные ходы
help-solve-explain = Показать решение по шагам и дать совет, как играть
help-solve-dot = Вывести дерево стратегии для Graphviz
help-solve-max-moves = Сколько выигрышных ходов показывать (по умолчанию 100)
help-solve-input = Читать позиции из файла, по одной в строке; «-» — стандартный ввод
help-solve-counts = Читать олимпиадный ввод, где указано число тестов (cases), число куч в каждом тесте (heaps) или и то и другое
help-solve-format = Вывести только победителя: first, second или draw
help-solve-examples =
    bachet solve nim 3 4 5 --explain
    bachet solve take:1..3 1 3 5 6 --misere
    bachet solve nim 5 + kayles 9 4
    bachet solve fibonacci 17 --limit 17
    bachet solve race:100 --explain
    bachet solve kayles 1e60 7 --explain --max-moves 3
    bachet solve "+1, *2 | s >= 29" 7 --explain
    bachet solve nim "2^200" "2^200+5" 1 --json

help-scan = Разобрать начальные позиции: кто выигрывает и каким ходом (задания 19–21 ЕГЭ)
help-scan-heaps = Размер каждой кучи или диапазон A..B; диапазон A.. не ограничен сверху, и с ним нужен --first, если не доказано, что класс конечен
help-scan-where = Вывести только такие позиции: win, loss, draw, blunder (возможен неудачный ход), over (игра уже окончена) или класс, например W2 (первый игрок выигрывает вторым ходом) или L1. Их можно соединять словами and, or, not и скобками
help-scan-if = Только позиции, для которых верно условие о сумме s и кучах от a до d, например "a = b"
help-scan-first = Только первые N
help-scan-last = Только последние N; вместе с --first выводятся оба конца
help-scan-count = Вывести только их число
help-scan-sum = Вывести сумму выражения по этим позициям, например --sum s
help-scan-product = Вывести его произведение
help-scan-min = Вывести его наименьшее значение
help-scan-max = Вывести его наибольшее значение
help-scan-format = Вывести кучи, исход, класс и неудачный ход (csv) или только победителя: first, second или draw (winner)
help-scan-unordered = Пропускать позиции, в которых какая-то куча меньше предыдущей
help-scan-explain = Показать дерево стратегии для каждой позиции
help-scan-dot = Вывести дерево каждой позиции для Graphviz
help-scan-plot = Сохранить в этот файл рисунок для одного или двух диапазонов
help-scan-examples =
    bachet scan "+1, *2 | s >= 227" 17 1..209
    bachet scan "+1, +4, *3 | s >= 100" 1..99 --where W2
    bachet scan "-2, -5, /3 | s <= 19" 20.. --where L2 --first 1 --explain
    bachet scan "+1, *2 | s >= 30" 1..28 1..28 --if "a < b" --where "W2 or L2" --min s
    bachet scan nim 1..1e18 1..1e18 1..1e18 --where loss --count
    bachet scan wythoff 0..20 0..20 --where loss --unordered

help-exam = Решить задания 19–21 ЕГЭ по тексту условия
help-exam-file = Файл с условием на русском или английском, как оно скопировано, или с краткой записью в одну строку; «-» — стандартный ввод
help-exam-explain = Показать, как понята каждая фраза, и обосновать каждый ответ
help-exam-python = Вывести короткую программу на Python, которая решает эту задачу
help-exam-examples =
    bachet exam examples/exam-task.txt
    bachet exam examples/exam-task.txt --explain
    bachet exam examples/exam-task.txt --python

help-worksheet = Составить варианты задания для класса с доказанными ответами
help-worksheet-kind = exam, race, fibonacci, nim или josephus
help-worksheet-variants = Сколько вариантов, не больше 1000 (по умолчанию 30 или по одному на каждое имя)
help-worksheet-level = Уровень (по умолчанию 1). Для exam: одна растущая куча, две кучи, убывающая куча, перебор
help-worksheet-seed = Номер набора: с ним варианты всегда одни и те же (по умолчанию случайный; он указан в ответах)
help-worksheet-generator = Генератор, указанный в ответах. Есть только 1, и он всегда будет выбран по умолчанию
help-worksheet-solutions = Добавить к ответам решения
help-worksheet-only = Вывести только задания или только ответы
help-worksheet-format = Простой текст (по умолчанию), страница для печати или вопросы для импорта в Moodle
help-worksheet-names = Подписать варианты именами из списка (текст, CSV, xlsx или ods)
help-worksheet-examples =
    bachet worksheet exam --variants 30 --seed 7
    bachet worksheet exam --level 2 --solutions --format html
    bachet worksheet nim --variants 4 --format gift

help-values = Вывести ним-значения одиночных куч или проигрышные кучи
help-values-to = Наибольший размер кучи (в игре race по умолчанию — цель)
help-values-from = Наименьший размер кучи (по умолчанию 0)
help-values-losing = Вывести только кучи, проигрышные для того, кто ходит
help-values-count = Вывести только число проигрышных куч
help-values-format = Строки «куча значение», как в b-файле OEIS (по умолчанию), или CSV с заголовком
help-values-summary = Вывести только сводку: сколько раз встречается каждое значение и какое из них наибольшее
help-values-records = Вывести только кучи, значение которых больше всех предыдущих
help-values-genus = Вместо значения вывести род каждой кучи, например 4^146
help-values-plot = Сохранить график значений в этот файл
help-any-checkpoint = Сохранять расчёт в этом файле, а если он уже есть — продолжить с того же места
help-values-examples =
    bachet values take:1..3 --to 20
    bachet values fibonacci --from 2 --to 100 --losing
    bachet values take:1..3 --misere --to 1e100 --losing --count
    bachet values race:100 --format csv
    bachet values officers --to 1e5 --summary

help-period = Доказать период ним-значений игры или перебрать много игр
help-period-games = Игры с вычитанием, восьмеричные или шестнадцатеричные; ? в коде заменяется каждой цифрой по очереди
help-period-to = Дойдя до кучи этого размера, остановиться с ответом «не найден»
help-period-outcomes = Искать период выигрышей и проигрышей, а не ним-значений
help-period-exceptions = Вывести также кучи до начала периода, которые его нарушают
help-period-input = Читать по одной игре в строке из файла; «-» — стандартный ввод
help-period-shard = Брать только каждую N-ю игру, начиная с I-й
help-period-examples =
    bachet period kayles
    bachet period 0.16 --json
    bachet period take:2,8,25,33 --outcomes
    bachet period "0.??" --to 1e4 --shard 1/4
help-quotient = Вычислить фактормоноид игры для мизера и доказать его период
help-quotient-game = Восьмеричная игра или игра с конечным набором ходов
help-quotient-to = Дойдя до кучи этого размера, остановиться и вывести фактормоноид для разобранных куч
help-quotient-examples =
    bachet quotient kayles
    bachet quotient 0.644 --json
    bachet quotient dawsons-kayles --to 30

help-josephus = Решить задачу Иосифа Флавия: кто останется в круге после считалки
help-josephus-people = Сколько человек в круге; можно диапазон, например 1..16. Если N и K не указаны, их пары читаются со стандартного ввода
help-josephus-step = Выбывает каждый K-й. Если задан список вроде 2,1 или набор вроде primes, числа из него берутся по очереди; список повторяется
help-josephus-order = Вывести всех в порядке выбывания; оставшийся идёт последним
help-josephus-first = Вывести первых M выбывших
help-josephus-turns = Для каждого места по порядку вывести, каким по счёту оно выбывает
help-josephus-leaving = Для --find: места, которые выбывают первыми; ? означает любое: 1,3,?,2
help-josephus-first-count = В первый раз считать до C, и только потом до K
help-josephus-alternate = Менять направление после каждого выбывшего
help-josephus-lives = Человек выбывает, когда счёт заканчивается на нём в L-й раз
help-josephus-line = Шеренга, которую проходят то с одного конца, то с другого; выбывает первый и за ним каждый K-й
help-josephus-counts = Ввод начинается с числа тестов
help-josephus-last = Вывести только последних M человек в порядке выбывания
help-josephus-nth = Вывести, кто выбывает Q-м
help-josephus-when = Вывести, на каком шаге выбывает человек на этом месте (N — если остаётся последним)
help-josephus-find = Найти наименьшее K (step) или место начала счёта (start), при котором последними останутся те, кто указан в --save, или первыми выйдут те, кто указан в --leaving
help-josephus-save = Места или имена, например 1..4,9
help-josephus-names = Взять имена из списка (текст, CSV, xlsx или ods) вместо N. Тогда вместо места можно писать имя
help-josephus-rhyme = Считать по этой считалке, а не до K
help-josephus-by = Считать слова (words, по умолчанию) или слоги (syllables)
help-josephus-format = Вывести шаг, место и имя в формате CSV
help-josephus-svg = Сохранить рисунок круга в этот файл
help-josephus-start = Начать счёт с этого места, а не с первого
help-josephus-reverse = Считать по убыванию номеров
help-josephus-skip = Каждый раз пропускать K человек, то есть выбывает каждый (K+1)-й
help-josephus-zero-based = Нумеровать места с 0, а не с 1
help-josephus-explain = Показать обходы круга и рекуррентную формулу
help-josephus-input = Читать пары N и K из файла; «-» — стандартный ввод
help-josephus-examples =
    bachet josephus 41 3 --last 2
    bachet josephus 10 3 --order
    bachet josephus 10 3 --explain
    bachet josephus 12 --rhyme "Вышел месяц из тумана" --by syllables --explain
    bachet josephus 26 --find step --save 1..13
    bachet josephus 1e18 2,1
    bachet josephus 1e100 7 --nth 1e99
    bachet josephus 7 2 --skip --zero-based --start 3

help-play = Сыграть в терминале с компьютером или с другом
help-play-game = Игра (по умолчанию take:1..3, мизер): см. «bachet games»
help-play-heaps = Размеры куч (по умолчанию — обычная начальная позиция этой игры)
help-play-opponent = computer — компьютер (по умолчанию), friend — двое за одной клавиатурой
help-play-level = Уровень компьютера: beginner (новичок), casual (любитель), strong (сильный, по умолчанию) или perfect (без ошибок)
help-play-first = Кто начинает: me (я, по умолчанию), opponent (соперник) или random (по жребию)
help-play-seed = Начальное значение для случайных чисел: с ним ходы компьютера можно воспроизвести
help-play-examples =
    bachet play                          кучи (1, 3, 5, 7), ход от 1 до 3, мизер
    bachet play fibonacci --first opponent --level perfect
    bachet play race:100 --level beginner
    bachet play "+1, *2 | s >= 29" 3
    bachet play nim 3 4 5 --opponent friend

help-any-db = База столов (по умолчанию bachet/tables.db в вашей папке данных)

help-serve = Запустить игровой сайт, где играют по ссылке и без регистрации
help-serve-listen = Адрес и порт (по умолчанию 127.0.0.1:8080; 0.0.0.0:8080 — для всей вашей сети)
help-serve-open = Открыть сайт в браузере; если обычный порт занят, взять свободный
help-serve-base-url = Внешний адрес сайта, если он стоит за прокси
help-serve-trust-proxy = Доверять заголовку X-Forwarded-For с этого адреса; можно повторять
help-serve-no-rate-limit = Снять ограничения для каждого адреса, для нагрузочных тестов
help-serve-max-tables = Не создавать столы, когда их уже столько (по умолчанию 1000000)
help-serve-max-sockets = Наибольшее число одновременных соединений (по умолчанию 20000)
help-serve-delete-finished-after = Удалять стол через столько дней после конца партии (по умолчанию никогда)
help-serve-delete-abandoned-after = Удалять недоигранный стол через столько дней после последнего события (по умолчанию никогда)
help-serve-verbose = Записывать в журнал каждый запрос и каждое событие
help-serve-examples =
    bachet serve
    bachet serve --listen 0.0.0.0:8080
    bachet serve --base-url https://example.org/nim --trust-proxy 127.0.0.1

help-backup = Безопасно скопировать базу столов, даже если сервер работает
help-backup-copy = Новый файл
help-backup-examples = bachet backup tables-copy.db

help-games = Показать список игр с примерами
help-games-examples = bachet games

help-completions = Вывести скрипт, с которым оболочка дополняет команды, параметры и названия игр
help-completions-shell = bash, elvish, fish, powershell или zsh
help-completions-examples =
    bachet completions bash > ~/.local/share/bash-completion/completions/bachet
    bachet completions fish > ~/.config/fish/completions/bachet.fish

help-man = Вывести страницу руководства man
help-man-examples = bachet man > ~/.local/share/man/man1/bachet.1

man-heading-name = Имя
man-heading-exit = Коды завершения
man-name = bachet - решает и объясняет игры с кучами и считалки, а также играет с вами
man-answered = Ответ получен
man-failure = Ошибка файла или системы
man-bad-input = Неверный ввод
man-undecided = Не решено в заданных пределах
man-interrupted = Прервано по Ctrl-C
man-hung-up = Остановлено сигналом SIGHUP
man-terminated = Остановлено сигналом SIGTERM
