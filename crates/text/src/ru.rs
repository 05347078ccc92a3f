//! Russian. A player's name is never declined and verbs are in the present tense, so any name of any gender fits.

use halma_art::{Animal, Look, Symbols};
use halma_core::{
    BadStart, BadValue, BlockRule, Colour, IllegalMove, Layout, NotATurn, OnTimeout, Player, Players, Reason, Rules,
    Setting, ShutOut, Targets, Turn,
    record::{Doubt, Fault, MAX_NAME, MAX_TURNS, link::LinkError},
};
use halma_protocol::{Grade, PuzzleKind};
use halma_session::{
    Action, Caption, Failure, Level, Message, QuickStart, Refusal, Rival, Seat, Speech, Status, Values, Who,
    game::{Ending, Mood, Trail},
    learning::{Chapter, Lesson, PAR},
    preferences::Theme,
    study::{Flaw, Merit, Misfit, Opinion, Retry},
};

use crate::{
    pages::{BuilderWords, DemoWords, FieldWords, LoaderWords, NavWords, Pages, PlayWords, RemarkWords},
    texts::{ChapterText, FaultTexts, HouseText, Key, LessonText, Scene, SheetTexts, StudyTexts, Texts, late},
};

pub static TEXTS: Texts = Texts {
    language_name: "Русский",
    title: "Уголки на звезде",
    tagline: "Переведите свои фишки в угол напротив. Выберите игру или просто сделайте ход.",
    list,

    name,
    status,
    reason: |reason| match reason {
        Reason::Finish => "Все фишки на месте",
        Reason::Simultaneous => "Финиш в одном круге",
        Reason::Block => "Из-за блокировки",
        Reason::Stall => "Взаимная блокада",
        Reason::Agreement => "По согласию",
        Reason::Resignation => "Партия сдана",
        Reason::Time => "По времени",
    },
    caption: |caption, scene| match caption {
        Caption::Round(round) => format!("Круг {round}"),
        Caption::Lead(player, lead) => format!("{} впереди на {}", name(scene.who(player)), steps(lead)),
        Caption::ForPlace(number) => format!("Игра за {}", place(number)),
        Caption::HouseRule => "Домашнее правило".into(),
        Caption::ForwardOnly => "Ходы только вперёд".into(),
        Caption::Turn(shown, all) => format!("Ход {shown} из {all}"),
        Caption::LessonOf(number, all) => format!("Урок {number} из {all}"),
        Caption::Grade(Grade::Easy) => "Лёгкая".into(),
        Caption::Grade(Grade::Medium) => "Средняя".into(),
        Caption::Grade(Grade::Hard) => "Трудная".into(),
        Caption::Moves(made) => moves(made),
    },
    message,
    action,
    quick_start: |way, minutes| match way {
        QuickStart::Computer => format!("с компьютером, {minutes}\u{a0}мин"),
        QuickStart::Together => format!("на этом экране, {minutes}\u{a0}мин"),
        QuickStart::Friend => "по ссылке".into(),
        QuickStart::Learn => "за две минуты".into(),
    },
    progress: |racer| match (racer.place, racer.steps_left) {
        (Some(number), _) => place(number),
        (None, 0) => "Все на месте!".into(),
        (None, left) => format!("ещё {}", steps(left)),
    },
    place,
    level: |level| format!("ур. {}", decimal(level)),

    illegal,
    not_a_turn,

    speech,
    told_turn,
    colour,
    target_of: |bound| format!("цель фишек «{}»", colour(bound)),
    empty_hole: "пусто",
    your_piece: "ваша фишка",
    by_step: "можно шагнуть",
    by_jump: "можно допрыгнуть",
    flagged: "отмечена флажком",
    board: "Доска",
    board_help: "Стрелки ведут по лункам, Enter делает ход. Вопросительный знак покажет все клавиши.",
    messages: "Сообщения",
    more_messages: "другие сообщения",
    players: "Игроки",
    leading: "впереди",
    race: "Гонка",

    undo: "Отменить",
    redo: "Повторить ход",
    hint: "Подсказка",
    moves: "Ходы",
    new_game: "Новая игра",
    menu: "Меню",
    close: "Закрыть",
    cancel: "Отмена",
    retry: "Повторить",
    start_clock: "Старт",
    pause: "Пауза",
    resume: "Продолжить",
    time_left: "Время на ход",
    expand: "Развернуть",
    collapse: "Свернуть",
    stop: "Остановить",
    no_moves_yet: "Ходов ещё не было.",
    type_a_move: "Ввести ход",
    play_typed: "Сделать ход",
    back_to_game: "К партии",
    show_me: "Показать",
    start_over: "Сначала",
    skip: "Пропустить",
    buy: "Купить игру",
    loading: "Загрузка…",
    part_not_loaded: "Эта часть игры не загрузилась: нет связи или на сайте не хватает файла.",

    who_plays: "Кто играет",
    offer_draw: "Предложить ничью",
    resign: "Сдаться",
    copy_link: "Скопировать ссылку",
    link: "Ссылка на эту партию",
    open_game: "Открыть партию",
    keyboard: "Клавиатура",

    my_games: "Мои партии",

    how_to_play: "Как играть",
    rules: "Правила",
    puzzles: "Задачи",
    daily_puzzle: "Задача дня",
    solitaire: "Солитер",

    review: "Разбор",
    explore: "Анализ",
};

pub static FAULTS: FaultTexts = FaultTexts {
    fault,
    doubt: |doubt| match doubt {
        Doubt::MisspeltTag(tag) | Doubt::TagInBraces(tag) => {
            format!("Это не учтено. Видимо, имелся в виду тег {tag}.")
        }
        Doubt::SwallowedTurns => "Видимо, у комментария нет закрывающей }, поэтому ходы в нём не сделаны.".into(),
        Doubt::SkippedTurns => "Эта строка пропущена, но в ней может быть ход.".into(),
    },
    fault_at: |line, word, why| format!("Строка {line}, «{word}»: {why}"),
};

pub static SHEETS: SheetTexts = SheetTexts {
    message: late_message,
    cheer: |ending| match ending.mood {
        Mood::Triumph => "Отличная игра!",
        Mood::Defeat if ending.steps_short <= 10 && ending.outcome.reason == Reason::Finish => "Чуть-чуть не хватило!",
        Mood::Defeat => "В следующий раз получится!",
        Mood::Even => "Хорошая партия!",
    },
    own_level: |level| format!("Ваш уровень: {}", decimal(level)),
    series: |score| format!("Счёт партий: {score}"),
    moves_of: |from, destinations| match destinations {
        Some(destinations) => format!("С {from} можно пойти на {destinations}."),
        None => format!("На {from} нет фишки, которой можно сейчас пойти."),
    },
    standing_of: |racer, scene| {
        let who = name(scene.who(racer.player));
        format!("{who}: на месте {} из {}, ещё {}.", racer.pieces_in, racer.pieces, steps(racer.steps_left))
    },
    turn: |turn| match turn {
        Turn::Move(mv) => mv.to_string(),
        Turn::Pass => "пропуск".into(),
        Turn::Timeout => "просрочка".into(),
        Turn::Agreement => "ничья".into(),
        Turn::Resign(_) => "сдаётся".into(),
    },

    bad_value: |setting| bad_value(setting_name(setting), &setting.allowed().into()),

    to_start: "В начало",
    previous_turn: "Предыдущий ход",
    next_turn: "Следующий ход",
    to_end: "К последнему ходу",
    autoplay: "Показать по порядку",

    this_game: "Эта партия",
    learn: "Обучение",
    more: "Файлы и клавиатура",
    friend_game: "С другом по ссылке",
    draw_question: "Если все согласятся, партия закончится без победителя.",
    offers_draw: |who| {
        if who == Who::You {
            "Предложить ничью".into()
        } else {
            format!("Предлагает {}", name(who))
        }
    },
    resign_question: "Если сдаться, партия закончится победой соперника.",
    resigns: |who| if who == Who::You { "Сдаться".into() } else { format!("Сдаётся {}", name(who)) },
    link_copied: "Ссылка скопирована — вставьте её в сообщение. В ней вся партия, и ни на какой сервер она не попадает.",
    link_by_hand: "Скопируйте эту ссылку: в ней вся партия.",
    save_file: "Сохранить в файл",
    save_picture: "Сохранить картинку",
    open_help: "Вставьте сюда запись партии или ссылку. Файл можно перетащить прямо на доску.",
    choose_file: "Выбрать файл",
    open: "Открыть",
    keys: &[
        Key { keys: "← ↑ ↓ →", does: "Перейти к соседней лунке" },
        Key {
            keys: "ю б", does: "Следующая или предыдущая фишка, у которой есть ход; если фишка выбрана — её ходы"
        },
        Key { keys: "Enter", does: "Выбрать фишку или пойти сюда" },
        Key { keys: "Esc", does: "Отмена" },
        Key { keys: "k3-m5", does: "Ввести ход в любой раскладке" },
        Key { keys: "1", does: "Услышать, где мои фишки" },
        Key { keys: "2", does: "Услышать ходы этой фишки" },
        Key { keys: "3", does: "Услышать, кто впереди" },
        Key { keys: "4", does: "Услышать последние ходы" },
        Key { keys: "Shift ← →", does: "Листать партию" },
        Key { keys: "?", does: "Этот список" },
    ],

    settings: "Настройки",
    language: "Язык",
    theme: "Тема",
    theme_name: |theme| match theme {
        Theme::Auto => "Как на устройстве",
        Theme::Light => "Светлая",
        Theme::Dark => "Тёмная",
    },
    look: "Фишки",
    look_name: |look| match look {
        Look::Marbles => "Шарики",
        Look::Pegs => "Колышки",
    },
    symbols: "Значки на фишках",
    symbols_name: |symbols| match symbols {
        Symbols::Quiet => "Неяркие",
        Symbols::Bold => "Чёткие",
        Symbols::Off => "Без значков",
    },
    sound: "Звук",
    turn_board: "Мой дом внизу",
    show_names: "Названия лунок",

    layout_name,
    pieces_each: |pieces| format!("по {pieces} фишек"),
    minutes: |minutes| format!("около {minutes}\u{a0}мин"),
    name_of: |player| format!("Имя игрока {}", player.number()),
    seat_of: |player| format!("Игрок {}: человек или компьютер", player.number()),
    seat_name: |seat| match seat {
        Seat::Human => "Человек".into(),
        Seat::Auto(_) => "Вам по силам".into(),
        Seat::Computer(level) => format!("{}, ур. {}", animal(Rival::at(level).animal), decimal(level)),
    },
    more_rules: "Правила и часы",
    setting_name,
    unit: |setting| match setting {
        Setting::Stall => Some("кругов"),
        Setting::Clock => Some("секунд"),
        Setting::Advance => Some("свободных кругов"),
        Setting::Dawdle => Some("пустых ходов"),
        _ => None,
    },
    choice,
    house_rules: "Домашние правила",
    house_rule,
    house_rules_first: "Домашние правила этой партии — они важнее общих",
    fewer_pieces: "Меньше фишек",
    head_start: "Чтобы сыграть быстрее или дать ребёнку фору. В короткой партии шесть фишек вместо десяти дают фору в 5–14 ходов, а три — в 13–26.",
    piece_count: |count| match count {
        3 => "3 фишки",
        6 => "6 фишек",
        _ => "10 фишек",
    },
    pieces_of: |player| format!("Фишек каждого цвета у игрока {}", player.number()),
    pieces_in_game: |counts| format!("Фишек каждого цвета: {counts}"),
    friend_seat: "По ссылке",
    nobody_here: "В игре по ссылке кто-то должен играть за этим экраном.",
    done: "Готово",
    start_game: "Начать игру",
    leaving_kept: "Начатая партия не пропадёт: она останется в «Моих партиях».",
    leaving_unsaved: "Начатая партия останется в «Моих партиях», но только пока открыта эта страница.",

    no_games: "Здесь появятся ваши партии — с первого же хода.",
    unfinished: "Недоигранные",
    finished: "Сыгранные",
    unreadable: "Не открываются",
    turns: moves,
    replay: "Посмотреть",
    delete: "Удалить",
    deleted: "Партия удалена.",
    undelete: "Вернуть",
    on_the_board: "На доске",
    by_link: "По ссылке",
    not_saved: "Не сохранена: пропадёт, когда вы закроете страницу",
    branch: |turns| {
        if turns == 0 {
            "Другая партия, начатая заново".into()
        } else {
            format!("Ответвление другой партии после хода {turns}")
        }
    },
    show_more: |games| format!("Показать более ранние ({games})"),
    keeping: |is_promised| {
        if is_promised {
            "Партии хранятся только на этом устройстве. Браузер обещал не удалять их, пока вы сами не очистите его данные."
        } else {
            "Партии хранятся только на этом устройстве, и браузер может их удалить: Safari делает это, если не заходить \
             семь дней. Файл сохранит и партии, и ваши успехи."
        }
    },
    save_all: "Сохранить всё в файл",
    restore_all: "Восстановить из файла",
    against_computer: "Против компьютера",
    level_help: |games| {
        let games = count(games, ["партии", "партий", "партий"]);
        format!("После {games} с компьютером. На этом уровне играет соперник в быстрой игре.")
    },
    tally: |tally| {
        let wins = count(tally.wins, ["победа", "победы", "побед"]);
        let draws = count(tally.draws, ["ничья", "ничьи", "ничьих"]);
        let losses = count(tally.losses, ["поражение", "поражения", "поражений"]);
        format!("{}: {wins}, {draws}, {losses}", animal(tally.rival.animal))
    },

    rules_in_force: "В этой партии",
    printable_rules: "Страница для печати",
    puzzle_group: |grade| match grade {
        Grade::Easy => "Лёгкие",
        Grade::Medium => "Средние",
        Grade::Hard => "Трудные",
    },
    puzzle: |number, is_solved| format!("Задача {number}{}", if is_solved { ", решена" } else { "" }),
    puzzle_kind: |kind| match kind {
        PuzzleKind::Chain => "Самый длинный ход",
        PuzzleKind::Finish => "Самый быстрый финиш",
        PuzzleKind::Spoil => "Сломать цепочку",
    },
    streak: |is_solved, streak| match (is_solved, streak) {
        (true, ..=1) => "Сегодня решена".into(),
        (true, _) => format!("Решена: {} подряд", days(streak)),
        (false, 0) => "Каждый день новая".into(),
        (false, _) => format!("Решите, и будет {} подряд", days(streak + 1)),
    },
    next_puzzle: "От лёгких к трудным",
    solved_of: |solved, all| format!("Решено: {solved} из {all}"),

    podium: "Места",

    study: STUDY,
};

const STUDY: StudyTexts = StudyTexts {
    working: "Тренер разбирает партию.",
    has_mistakes: "Нажмите «Дальше» и узнаете, где можно было сыграть лучше.",
    no_mistakes: "Тренер не нашёл ошибок.",
    all_seen: "Это всё, что хотел показать тренер. Пора сыграть ещё!",
    accuracy: "Точность",
    accuracy_help: "У тренера — 100%",
    moments: "Ошибки и лучшие ходы",
    moment: |opinion| match opinion {
        Opinion::Mistake(Flaw::Stranded) => "Фишка осталась взаперти",
        Opinion::Mistake(Flaw::MissedFinish) => "Упущен финиш",
        Opinion::Mistake(Flaw::LongerChain(_)) => "Упущена цепочка",
        Opinion::Mistake(Flaw::LadderGiven(_)) => "Лестница для соперника",
        Opinion::Mistake(Flaw::LadderLeft(_)) => "Не закрыта чужая лестница",
        Opinion::Mistake(Flaw::LadderBroken(_)) => "Сломана своя лестница",
        Opinion::Mistake(Flaw::LadderMissed(_)) => "Не построена лестница",
        Opinion::Mistake(Flaw::LeftBehind) => "Фишка отстала",
        Opinion::Mistake(Flaw::Scattering) => "Фишки разошлись",
        Opinion::Mistake(Flaw::Slower) | Opinion::Slip => "Был ход сильнее",
        Opinion::Sound => "Хороший ход",
        Opinion::Praise(Merit::Chain { .. }) => "Отличная цепочка",
        Opinion::Praise(Merit::LadderBuilt(_)) => "Построена лестница",
        Opinion::Praise(Merit::LadderBlocked(_)) => "Закрыта чужая лестница",
    },
    graph: "Гонка ход за ходом: чем выше линия, тем больше отрыв игрока",
    graph_unit: "Отрыв в шагах",
    rounds: |last| format!("Круги 1–{last}"),

    opinion: |opinion| match opinion {
        Opinion::Mistake(_) => "Ошибка",
        Opinion::Slip => "Неточность",
        Opinion::Sound => "Хороший ход",
        Opinion::Praise(_) => "Отлично!",
    },
    why,
    chances: |before, after| format!("Шансы: {before}% → {after}%"),
    moves_lost: |number| format!("Потеря — примерно {}", moves(number)),
    no_move: "Здесь хода не было.",
    waiting: "Тренер оценивает этот ход…",
    your_try: "Ваша попытка",
    try_help: "Пунктиром показан ход из партии. Найдите ход получше и сделайте его.",
    retry: |retry| match retry {
        Retry::Best => ["То, что нужно!", "Лучше не сыграл бы и тренер."],
        Retry::Good => ["Хороший ход", "Он сильнее, чем ход в партии, и почти не уступает лучшему."],
        Retry::Better => ["Уже лучше", "Это сильнее, чем в партии, но есть ход ещё лучше."],
        Retry::Same => ["Тот же ход", "Так и было в партии. Нажмите на фишку, чтобы пойти иначе."],
        Retry::NoBetter => ["Не то", "Это не лучше, чем в партии. Нажмите на фишку, чтобы пойти иначе."],
    },
    previous: "Назад",
    next: "Дальше",
    try_again: "Переиграть",

    thinking: "Считаем…",
    standing: |lead, scene| match lead {
        Some((player, number)) => format!("{} впереди примерно на {}", name(scene.who(player)), moves(number)),
        None if scene.cast.players.len() == 1 => "Кратчайший путь".into(),
        None => "Шансы равны".into(),
    },
    chances_to_win: "Шансы прийти первым",
    best_line: "Лучший вариант",
    branches: "Вы пробовали",
    explore_help: "Ходите за любого игрока. Сама партия не изменится.",
    step_back: "Вернитесь на несколько ходов и попробуйте другие.",
    back_to_review: "К разбору",
    share: "Поделиться",
    play_on: "Играть отсюда",

    set_up: "Расставить",
    set_up_help: "Двигайте и убирайте любые фишки. Чтобы вернуть убранную, нажмите на пустую лунку.",
    misfit: |misfit| match misfit {
        Misfit::TooMany => "Все фишки этого цвета уже на доске. Передвиньте одну из них.",
        Misfit::Finished => "У каждого игрока должна остаться фишка, которая ещё не дошла до цели.",
    },
    palette: "Какую фишку добавить",
    reset: "По домам",
    remove: "Убрать",
    pass_move: "Чей ход",
};

fn why(opinion: Opinion) -> String {
    match opinion {
        Opinion::Mistake(Flaw::Stranded) => {
            "Обведённую фишку потом заперли. Зелёным показан один из последних выходов.".into()
        }
        Opinion::Mistake(Flaw::MissedFinish) => "Ход по зелёной линии приводил к цели последнюю фишку.".into(),
        Opinion::Mistake(Flaw::LongerChain(gain)) => {
            format!("Был ход длиннее: цепочка по зелёной линии даёт {}.", steps(gain))
        }
        Opinion::Mistake(Flaw::LadderGiven(gain)) => {
            format!("Ход по пунктиру открыл сопернику лестницу: белая цепочка даёт {}.", steps(gain))
        }
        Opinion::Mistake(Flaw::LadderLeft(gain)) => {
            format!("Белая цепочка даёт сопернику {}. Ход по зелёной линии её закрывал.", steps(gain))
        }
        Opinion::Mistake(Flaw::LadderBroken(gain)) => {
            format!(
                "Ход по пунктиру сломал лестницу: белая цепочка дала бы {}. Зелёным показан ход лучше.",
                steps(gain)
            )
        }
        Opinion::Mistake(Flaw::LadderMissed(gain)) => {
            format!("Ход по зелёной линии строит лестницу: после него белая цепочка даёт {}.", steps(gain))
        }
        Opinion::Mistake(Flaw::LeftBehind) => {
            "Задние фишки отстают, им будет не через кого прыгать. Стоило ходить обведённой.".into()
        }
        Opinion::Mistake(Flaw::Scattering) => {
            "После хода по зелёной линии фишки стоят кучнее, и есть через кого прыгать.".into()
        }
        Opinion::Mistake(Flaw::Slower) => {
            "Ход по зелёной линии сильнее, но скажется это не сразу. Как именно — покажет «Анализ».".into()
        }
        Opinion::Slip => "Пунктиром показан сыгранный ход, зелёным — ход сильнее.".into(),
        Opinion::Sound => "Зелёным показан сыгранный ход. Тренеру нечего добавить.".into(),
        Opinion::Praise(Merit::Chain { jumps: length, steps: gain }) => {
            format!("{} подряд — и сразу {} вперёд.", jumps(length), steps(gain))
        }
        Opinion::Praise(Merit::LadderBuilt(gain)) => {
            format!("Ход по зелёной линии построил лестницу: после него белая цепочка даёт {}.", steps(gain))
        }
        Opinion::Praise(Merit::LadderBlocked(gain)) => {
            format!("Ход по зелёной линии закрыл сопернику белую цепочку, а она давала {}.", steps(gain))
        }
    }
}

/// A number and its noun, whose forms are those for 1, for 2 and for 5.
fn count(number: usize, [one, few, many]: [&str; 3]) -> String {
    let noun = match (number % 100, number % 10) {
        (11..=14, _) => many,
        (_, 1) => one,
        (_, 2..=4) => few,
        _ => many,
    };
    format!("{number} {noun}")
}

/// With a decimal comma.
fn decimal(level: Level) -> String {
    level.to_string().chars().map(|sign| if sign == '.' { ',' } else { sign }).collect()
}

fn steps(number: usize) -> String {
    count(number, ["шаг", "шага", "шагов"])
}

fn moves(number: usize) -> String {
    count(number, ["ход", "хода", "ходов"])
}

fn days(number: usize) -> String {
    count(number, ["день", "дня", "дней"])
}

fn jumps(number: usize) -> String {
    count(number, ["прыжок", "прыжка", "прыжков"])
}

fn rounds(number: impl Into<u32>) -> String {
    count(number.into() as usize, ["круг", "круга", "кругов"])
}

fn seconds(number: usize) -> String {
    count(number, ["секунда", "секунды", "секунд"])
}

fn place(number: usize) -> String {
    format!("{number}-е место")
}

fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} и {last}", most.join(", ")),
        _ => items.concat(),
    }
}

fn animal(animal: Animal) -> &'static str {
    match animal {
        Animal::Chick => "Цыплёнок",
        Animal::Mouse => "Мышка",
        Animal::Hare => "Заяц",
        Animal::Frog => "Лягушка",
        Animal::Cat => "Кот",
        Animal::Fox => "Лиса",
        Animal::Wolf => "Волк",
        Animal::Bear => "Медведь",
        Animal::Owl => "Сова",
    }
}

fn name(who: Who) -> String {
    match who {
        Who::You => "Вы".into(),
        Who::Friend => "Друг".into(),
        Who::Named(name) => name.into(),
        Who::Player(number) => format!("Игрок {number}"),
        Who::Computer(rival, None) => animal(rival).into(),
        Who::Computer(rival, Some(number)) => format!("{} №{number}", animal(rival)),
    }
}

/// Inside a sentence.
fn names(players: Players, scene: &Scene) -> String {
    let inside = |player| if scene.who(player) == Who::You { "вы".into() } else { name(scene.who(player)) };
    list(&players.iter().map(inside).collect::<Vec<_>>())
}

/// «Вы прыгаете», but «Аня прыгает».
fn does(who: Who, you: &str, other: &str) -> String {
    format!("{} {}", name(who), if who == Who::You { you } else { other })
}

fn has_you(players: Players, scene: &Scene) -> bool {
    players.iter().any(|player| scene.who(player) == Who::You)
}

fn status(status: Status, scene: &Scene) -> String {
    match status {
        Status::ToMove(player) if scene.who(player) == Who::You => "Ваш ход".into(),
        Status::ToMove(player) => format!("Ходит {}", name(scene.who(player))),
        Status::Thinking(player) => format!("{} думает…", name(scene.who(player))),
        Status::Unsent => "Отправьте ссылку".into(),
        Status::Awaiting(player) if scene.who(player) == Who::Friend => "Ждём хода друга".into(),
        Status::Awaiting(player) => format!("Ждём: ходит {}", name(scene.who(player))),
        Status::Replay => "Просмотр партии".into(),
        Status::Review => TEXTS.review.into(),
        Status::Explore => TEXTS.explore.into(),
        Status::Paused => "Пауза".into(),
        Status::Over(outcome) => match outcome.winner() {
            Some(winner) if scene.who(winner) == Who::You => "Вы победили!".into(),
            Some(winner) => format!("Побеждает {}", name(scene.who(winner))),
            None if outcome.players == scene.cast.players => "Ничья".into(),
            None => format!("Ничья: {}", names(outcome.players, scene)),
        },
        Status::Lesson(which) => lesson_title(which).into(),
        Status::DailyPuzzle => TEXTS.daily_puzzle.into(),
        Status::Puzzle(number) => format!("Задача {number}"),
        Status::Solitaire => TEXTS.solitaire.into(),
    }
}

fn message(message: &Message, scene: &Scene) -> Option<String> {
    let fixed = match message {
        Message::Refused(why) => return Some(refusal(*why, scene)),
        Message::Hint(_) => "Попробуйте ход, отмеченный зелёным.",
        Message::WrongTry(Some(Lesson::Goal)) => FIRST_LESSON.wrong,
        Message::TakenBack => "Ход отменён.",

        Message::BadAttribute(bad) => {
            let (name, allowed) = (bad.attribute.name(), values(&bad.allowed));
            return Some(format!(
                "Параметр {name}: «{}» не подходит, взято обычное значение. Можно: {allowed}.",
                bad.value
            ));
        }
        Message::BadLink(LinkError::TooLarge) => "Партия не открылась: запись больше 1 МБ.",
        Message::BadLink(LinkError::Newer) => "Эта ссылка из более новой версии игры. Обновите страницу.",
        Message::BadLink(_) => "Ссылка обрезана или изменена, и партию не открыть. Попросите прислать её ещё раз.",
        Message::BadSave(save) if save.newer => "Эта партия сохранена в более новой версии игры. Мы её не трогали.",
        Message::BadSave(_) => "Сохранённая партия повреждена. Мы её не трогали.",
        Message::BadSettings => "Настройки повреждены или записаны более новой версией, и изменения не сохранятся.",
        Message::NotSaving => {
            "Браузер не сохраняет партию: нет места или доступа. Чтобы не потерять её, скопируйте ссылку."
        }
        Message::PuzzlesNotLoaded => "Задачи не загрузились: нет связи или на сайте не хватает файла.",
        Message::Restarted => "Произошёл сбой, и игра перезапустилась с последнего сохранённого хода.",

        Message::Loading => TEXTS.loading,
        Message::ComputerFailed(Failure::NotLoaded) => {
            "Компьютерный соперник не загрузился: нет связи или на сайте не хватает файла."
        }
        Message::ComputerFailed(Failure::Broken) => "Компьютер перестал отвечать. Партия цела.",
        Message::Paused => "Игра на паузе.",
        Message::ClockNotStarted => "Часы пойдут с первым ходом или по кнопке ▶.",
        Message::ClockWaits => "Часы стоят. Они пойдут после вашего хода.",

        Message::Welcome => TEXTS.tagline,
        Message::HowToMove => "Нажмите на свою фишку, затем на светящуюся лунку. Цель — угол напротив.",
        Message::TasterChain(_) => "Шесть прыжков за один ход! Нажмите на обведённую фишку, затем на зелёную точку.",
        Message::TasterRace(holes) if holes.len() == 1 => "Осталась одна фишка! Заведите её в дальний угол.",
        Message::TasterRace(_) => "Заведите обведённые фишки в дальний угол раньше, чем компьютер заполнит свой.",
        Message::LongGame(minutes) => return Some(format!("Это большая партия, минут на {minutes}.")),
        Message::LongJumps => "В этой партии можно прыгать и издалека.",
        Message::HintComing => "Ищем хороший ход…",
        Message::MoveThenSend => "Игра по ссылке. Ваш дом внизу: сделайте ход и отправьте ссылку другу.",
        Message::SendNow => "Теперь отправьте ссылку. Ответный ход друг пришлёт новой ссылкой.",
        Message::Moved { player, jumps, .. } => return Some(moved(scene.who(*player), *jumps)),
        Message::TimedOut(player) => {
            return Some(does(scene.who(*player), "пропускаете", "пропускает") + " ход: время вышло.");
        }

        Message::LessonTask(Lesson::Goal) => FIRST_LESSON.task,
        Message::LessonDone(Lesson::Goal) => FIRST_LESSON.done,

        late!() => return None,
    };
    Some(fixed.into())
}

fn late_message(message: &Message, scene: &Scene) -> Option<String> {
    let fixed = match message {
        Message::DrawDeclined(player) => {
            return Some(does(scene.who(*player), "отказываетесь", "отказывается") + " от ничьей.");
        }
        Message::BadRecord(error) => return Some(format!("Партия не открылась. {}", FAULTS.record_error(error))),
        Message::NoNewMove => "В этой ссылке нет нового хода для вас. Вставьте ту, что придёт в ответ.",
        Message::Restored(games) => {
            return Some(format!("Успехи восстановлены. Добавлено или обновлено партий: {games}."));
        }
        Message::BadBackup => "Этот файл с партиями повреждён или записан более новой версией. Ничего не изменилось.",
        Message::Doubtful(warning) => return Some(FAULTS.warning(warning)),
        Message::NothingToOpen => "Открывать нечего: нет ни записи, ни ссылки.",
        Message::Replaying => "Это только просмотр: сохранённая партия не изменится.",
        Message::TooLong => "Партия достигла предельной длины записи, и добавить ход нельзя.",
        Message::DrawOffered { by, asked } => {
            return Some(format!(
                "{} предлагает ничью. {}, вы согласны?",
                name(scene.who(*by)),
                name(scene.who(*asked))
            ));
        }
        Message::DrawPondered(player) => {
            return Some(format!("{} решает, соглашаться ли на ничью…", name(scene.who(*player))));
        }
        Message::LastTurn { player, .. } => {
            let chance = does(scene.who(*player), "ещё можете", "ещё может");
            return Some(format!("У соперника все фишки на месте! {chance} закончить этим ходом — тогда будет ничья."));
        }
        Message::LastChance { player, place: number } => {
            let chance = does(scene.who(*player), "ещё можете", "ещё может");
            return Some(format!("{chance} закончить этим ходом и разделить {}.", place(*number)));
        }
        Message::BlockSoon { player, turns } => return Some(shut_out_for(*player, &moves((*turns).into()), scene)),
        Message::ShutOut { player, out } => return Some(shut_out(*player, out, scene)),
        Message::Intruders(_) => match scene.rules.block {
            BlockRule::Blocked => {
                "В вашем углу осталась чужая фишка. Подведите к нему свои: если она не уйдёт, вы победите."
            }
            _ => "В вашем углу осталась чужая фишка. Для победы нужна и эта лунка, так что дайте ей выйти.",
        },
        Message::Stragglers(_) => "Скорее выводите из дома обведённые фишки, иначе их там запрут.",
        Message::WalledIn(_) => "Обведённые фишки заперты в доме. Выводите их, как только откроется проход.",
        Message::StallSoon { turns } => {
            return Some(format!(
                "Никто не продвигается. Если так пойдёт и дальше, через {} будет ничья.",
                moves(*turns as usize)
            ));
        }
        Message::AdvanceSoon => "Это последний свободный круг. Дальше ходить можно будет только вперёд.",
        Message::AdvanceNow => "Теперь каждый ход должен приближать фишку к её углу.",
        Message::IdleMovesLeft(0) => "Топтаться в доме больше нельзя: продвиньтесь или сделайте ход вне дома.",
        Message::IdleMovesLeft(_) => "Не топчитесь: в доме можно сделать ещё только один пустой ход.",

        Message::Placed { player, place: number } => {
            let takes = does(scene.who(*player), "занимаете", "занимает");
            return Some(format!("{takes} {}! Остальные доигрывают.", place(*number)));
        }
        Message::Forked => "Эту партию продолжили в другой вкладке. Здесь идёт копия; обе есть в «Моих партиях».",
        Message::Diverged => "В этой ссылке не те ходы, что в вашей партии. Обе версии есть в «Моих партиях».",
        Message::Away if scene.cast.seats.humans(scene.cast.players).len() == 1 => {
            "Вы пропустили ход, поэтому часы остановились и ждут вас."
        }
        Message::Away => "Все пропустили по ходу, поэтому часы остановились и ждут.",
        Message::AwaitingReply => "Когда придёт ответная ссылка, откройте её или вставьте сюда.",
        Message::MustPass(player) => {
            return Some(
                does(scene.who(*player), "не можете", "не может")
                    + " ни шагнуть, ни прыгнуть: ход придётся пропустить.",
            );
        }
        Message::Passed(player) => {
            return Some(does(scene.who(*player), "пропускаете", "пропускает") + " ход: ходить некуда.");
        }
        Message::NewColours => "Вы поменялись цветами, чтобы начинать по очереди.",
        Message::ClearRun => "Вам уже никто не помешает.",
        Message::Finishing => "Компьютер доигрывает за вас.",
        Message::LookingBack => "Вы смотрите прошлый ход.",
        Message::Result(ending) => return Some(result(ending, scene)),

        Message::WrongTry(Some(which)) => lesson(*which).wrong,
        Message::LessonTask(which) => lesson(*which).task,
        Message::LessonDone(which) => lesson(*which).done,
        Message::WrongTry(None) => "Не совсем: есть ход получше. Попробуйте ещё раз.",
        Message::PuzzleTask { kind, goal, .. } => return Some(puzzle_task(*kind, *goal)),
        Message::PuzzleSolved => "Решено. Отлично!",
        Message::SolitaireTask { best } => {
            let best = best.map(|best| format!(" Ваш рекорд — {}.", moves(best))).unwrap_or_default();
            return Some(format!(
                "Переведите все фишки в угол напротив за как можно меньшее число ходов. Предел — {PAR}.{best}"
            ));
        }
        Message::StoppedShort => {
            "Фишка та, но она остановилась на полпути. Выберите её и нажмите сразу на последнюю лунку."
        }
        Message::Unspoilt { steps: gain, .. } => {
            return Some(format!("У соперника остаётся этот ход — на {}.", steps(*gain)));
        }
        Message::DailySolved(streak) => return Some(format!("Решено! Уже {} подряд.", days(*streak))),
        Message::PuzzleCopied => "Это и есть решение. Задача засчитается, когда в другой раз вы найдёте его сами.",
        Message::SendOn(player) => {
            return Some(format!("Отправьте ссылку дальше: теперь ходит {}.", name(scene.who(*player))));
        }
        Message::SolitaireDone { moves: made, best } => {
            return Some(format!("Вы справились за {}! Ваш рекорд — {}.", moves(*made), moves(*best)));
        }
        Message::SolitaireSolution => "Математик Джордж Белл доказал, что быстрее не пройти.",
        _ => return None,
    };
    Some(fixed.into())
}

/// `time` is how long the pieces must stay.
fn shut_out_for(player: Player, time: &str, scene: &Scene) -> String {
    let then = match (scene.rules.block, scene.who(player)) {
        _ if scene.rules.all_places => "партия закончится".into(),
        (BlockRule::Blocker, _) => "победит тот, кто мешает".into(),
        (_, Who::You) => "вы победите".into(),
        (_, who) => format!("{} победит", name(who)),
    };
    format!("Обведённые фишки закрыли вход в угол. Если они не уйдут, через {time} {then}.")
}

fn shut_out(player: Player, out: &ShutOut, scene: &Scene) -> String {
    let time = rounds(out.rounds);
    match (scene.who(player), out.at_home.is_empty(), out.winners.contains(player)) {
        (Who::You, true, true) => {
            format!("Вас не пускает стена. Просто ходите: если она устоит, через {time} вы победите.")
        }
        (Who::You, true, false) => format!("Через {time} стена вас победит. Для ничьей верните фишку в дом."),
        (who, true, true) if scene.is_your_rival(player) => {
            format!("Ваши фишки встали стеной. Откройте проход, иначе через {time} {} победит.", name(who))
        }
        (_, true, _) => shut_out_for(player, &time, scene),
        (who, false, _) => {
            let wins = does(who, "победите", "победит");
            format!("Впереди стена. {wins}, если за {time} вывести из дома обведённые фишки.")
        }
    }
}

fn moved(who: Who, length: usize) -> String {
    const NUMBERS: [&str; 8] = ["трёх", "четырёх", "пяти", "шести", "семи", "восьми", "девяти", "десяти"];
    match length {
        0 => format!("{}: шаг.", name(who)),
        1 => format!("{}: прыжок.", name(who)),
        2 => format!("{}: два прыжка подряд.", name(who)),
        _ => {
            let length = NUMBERS.get(length - 3).map_or_else(|| length.to_string(), |&word| word.into());
            match who {
                Who::You => format!("Цепочка из {length} прыжков!"),
                _ => format!("{}: цепочка из {length} прыжков!", name(who)),
            }
        }
    }
}

fn result(ending: &Ending, scene: &Scene) -> String {
    let loser = scene.who(ending.runner_up);
    if let Some(reason) = ending.after_finish {
        let how = match reason {
            Reason::Block => "Последние места решила блокировка.",
            Reason::Stall => "Никто не продвигался, и остальные делят место.",
            Reason::Agreement => "Остальные согласились разделить место.",
            _ => "Все места разыграны.",
        };
        return match ending.best_place.filter(|_| scene.cast.here.len() == 1) {
            Some(number) => format!("{how} У вас {}.", place(number)),
            None => how.into(),
        };
    }
    match ending.outcome.reason {
        Reason::Finish => {
            let short = count(ending.steps_short, ["шага", "шагов", "шагов"]);
            match loser {
                Who::You => format!("Соперник первым перевёл все фишки, а вам не хватило {short}."),
                _ if has_you(ending.outcome.players, scene) => {
                    format!("Все ваши фишки на месте, а сопернику не хватило {short}.")
                }
                _ => format!("Все фишки победителя на месте, а сопернику не хватило {short}."),
            }
        }
        Reason::Simultaneous => {
            let finishers = names(ending.outcome.players, scene);
            format!("Финиш вровень: {finishers} закончили в одном круге.")
        }
        Reason::Block => {
            let whom = if has_you(ending.held_up, scene) { "вам" } else { "сопернику" };
            let rule = match scene.rules.block {
                BlockRule::Blocker => "по правилам этой партии побеждает тот, кто мешает",
                _ => "кто мешает закончить, тот проигрывает",
            };
            format!("Обведённые фишки не дали {whom} заполнить угол, а {rule}.")
        }
        Reason::Stall => format!("Никто не продвинулся за {}.", rounds(scene.rules.stall)),
        Reason::Agreement => "Все игроки согласились на ничью.".into(),
        Reason::Resignation => does(loser, "сдались.", "сдаётся."),
        Reason::Time => does(loser, "не успели", "не успевает") + " сделать ход, а в этой партии это поражение.",
    }
}

fn refusal(why: Refusal, scene: &Scene) -> String {
    let fixed = match why {
        Refusal::Illegal(why) => return illegal(why, &scene.rules),
        Refusal::NotAMove(why) => not_a_turn(why),
        Refusal::EmptyHole => "Эта лунка пустая. Сначала выберите свою фишку.",
        Refusal::NotYours(player) if scene.who(player) == Who::You => "Это чужая фишка. Ваши подсвечены.",
        Refusal::NotYours(player) => return format!("Это чужая фишка: сейчас ходит {}.", name(scene.who(player))),
        Refusal::NotYoursToMove => "Это чужая фишка, но через неё можно прыгнуть.",
        Refusal::TwoAtOnce => "Прыгать можно только через одну фишку, через две сразу нельзя.",
        Refusal::StepAndJump => "За один ход можно либо шагнуть, либо прыгать.",
        Refusal::UnevenJump => "В длинном прыжке за фишкой должно быть столько же лунок, сколько до неё.",
        Refusal::Stuck => "Этой фишке некуда пойти. Выберите другую.",
        Refusal::ComputersTurn => "Минутку: сейчас ходит компьютер.",
    };
    fixed.into()
}

fn action(action: &Action) -> String {
    let fixed = match action {
        Action::Dismiss(_) => "Понятно",
        Action::OpenSoundPart(record) => return format!("Загрузить до хода {}", record.game().turns().len()),
        Action::OpenRescued(record) => return format!("Открыть уцелевшее ({})", moves(record.game().turns().len())),
        Action::RetryComputer | Action::RetryPuzzles => TEXTS.retry,
        Action::Quick(QuickStart::Computer) => "Быстрая игра",
        Action::Quick(QuickStart::Together) => "Вдвоём",
        Action::Quick(QuickStart::Friend) => "С другом",
        Action::Quick(QuickStart::Learn) => TEXTS.how_to_play,
        Action::CopyLink => TEXTS.copy_link,
        Action::SendLink => "Отправить ссылку",
        Action::SendAgain => "Отправить снова",
        Action::GiveName => "Указать имя",
        Action::OpenReply => "Вставить ответ",
        Action::ResumeAttempt => "Вернуть прошлую попытку",
        Action::Accept => "Согласиться",
        Action::Decline => "Отказаться",
        Action::Pass => "Пропустить ход",
        Action::Redo => TEXTS.redo,
        Action::Resume => "Играть дальше",
        Action::FinishForMe => "Доиграть за меня",
        Action::StopFinishing => TEXTS.stop,
        Action::BackToGame | Action::Back => TEXTS.back_to_game,
        Action::BackToLastMove => "К последнему ходу",
        Action::PlayOn => "Играть отсюда",
        Action::PlayForPlaces => "Доиграть",
        Action::Rematch => "Ещё партию",
        Action::Easier(Seat::Auto(_)) => "Соперника полегче",
        Action::Easier(_) => "Полегче",
        Action::WholeGame => "Полная партия",
        Action::TasterAgain => "Ещё раз",
        Action::Review => TEXTS.review,
        Action::Explore => TEXTS.explore,
        Action::NextLesson => "Дальше",
        Action::FirstGame => "Сыграть короткую партию",
        Action::LongJumpLesson => "Урок длинных прыжков",
        Action::LongJumpGame => "Сыграть с длинными прыжками",
        Action::NextPuzzle => "Следующая задача",
        Action::StartOver => TEXTS.start_over,
        Action::WatchSolution => "Показать решение",
        Action::TryYourself => "Попробовать",
    };
    fixed.into()
}

fn illegal(why: IllegalMove, rules: &Rules) -> String {
    let fixed = match why {
        IllegalMove::GameOver => "Партия окончена.",
        IllegalMove::NoPiece => "В начальной лунке нет фишки.",
        IllegalMove::NotYourPiece => "Это фишка не того игрока, чей сейчас ход.",
        IllegalMove::SameHole => "Ход не может закончиться там, где начался.",
        IllegalMove::Occupied => "Эта лунка занята. Встать можно только в пустую.",
        IllegalMove::OutOfReach => "Туда не ведёт ни шаг, ни цепочка прыжков.",
        IllegalMove::BrokenChain => "По этим лункам пропрыгать нельзя.",
        IllegalMove::MustAdvance => {
            return format!("С {}-го круга каждый ход должен приближать фишку к цели.", u32::from(rules.advance) + 1);
        }
        IllegalMove::Dawdling => {
            let idle = count(rules.dawdle.into(), ["пустого хода", "пустых ходов", "пустых ходов"]);
            return format!("Топтаться нельзя: после {idle} в доме нужно продвинуться или сделать ход вне дома.");
        }
        IllegalMove::MustMove => "Пока есть ход, пропускать его нельзя.",
        IllegalMove::NoClock => "В этой партии нет часов, и время выйти не может.",
        IllegalMove::CannotResign => "Сдаться можно только в партии вдвоём.",
        IllegalMove::ClosedCorner => "В этой партии чужие углы закрыты: фишка может встать только в свой дом или цель.",
        _ => "Правила этого не разрешают.",
    };
    fixed.into()
}

fn not_a_turn(why: NotATurn) -> &'static str {
    match why {
        NotATurn::Unknown => "Это не ход. Ходы пишут так: k3-m5.",
        NotATurn::NoSuchHole => "На доске нет такой лунки.",
    }
}

fn values(values: &Values) -> String {
    match values {
        Values::Words(words) => words.join(", "),
        Values::Numbers(least, most) => format!("0 (выключено) или от {least} до {most}"),
    }
}

fn bad_value(name: &str, allowed: &Values) -> String {
    format!("{name}: допустимые значения — {}.", values(allowed))
}

fn fault(fault: Fault, rules: &Rules) -> String {
    let fixed = match fault {
        Fault::TooLarge => "Запись больше 1 МБ.",
        Fault::TooManyTurns => return format!("В записи может быть не больше {MAX_TURNS} ходов."),
        Fault::NameTooLong => return format!("В имени может быть не больше {MAX_NAME} знаков."),
        Fault::NotText => "Этот файл — не текст или записан в незнакомой кодировке.",
        Fault::BadTag => "Тег должен выглядеть так: [Имя \"значение\"].",
        Fault::RepeatedTag => "Этот тег уже задан с другим значением.",
        Fault::LateTag => "Теги пишут перед ходами, а в файле может быть только одна партия.",
        Fault::OpenComment => "У этого комментария нет закрывающей скобки.",
        Fault::Value(BadValue(setting)) | Fault::Start(BadStart::Value(BadValue(setting))) => {
            return bad_value(setting.tag(), &setting.allowed().into());
        }
        Fault::PositionRow(row) => {
            return format!("Ошибка в {row}-м ряду сверху. Нужны 17 рядов из точек и цифр от 1 до 6 через /.");
        }
        Fault::Start(BadStart::LoseNeedsTwo) => "Поражение по времени возможно только в партии вдвоём.",
        Fault::Start(BadStart::NoSuchPlayer) => "В конце позиции должен стоять номер игрока из этой расстановки.",
        Fault::Start(BadStart::PieceCount { colour, found, expected }) => {
            return format!("Фишек цвета {} здесь {found}, а в этой расстановке нужно {expected}.", colour.digit());
        }
        Fault::Start(BadStart::AlreadyFinished(player)) => {
            return format!("В этой позиции игрок {} уже закончил.", player.number());
        }
        Fault::NotATurn(why) => not_a_turn(why),
        Fault::Illegal(why) => return illegal(why, rules),
        _ => "Это не удалось прочитать.",
    };
    fixed.into()
}

fn speech(speech: &Speech, scene: &Scene) -> String {
    let told =
        |trails: &[Trail]| trails.iter().map(|trail| format!(" {}", told_turn(trail, scene))).collect::<String>();
    match speech {
        Speech::Turn(trail) => told_turn(trail, scene),
        Speech::Selected { hole, moves: choices } => format!("Выбрана фишка {hole}: {}.", moves(*choices)),
        Speech::Deselected => "Выбор снят.".into(),
        Speech::TakenBack(trails) => format!("Отменено.{}", told(trails)),
        Speech::Viewing { last: None, .. } => "Начало партии.".into(),
        Speech::Viewing { shown, all, last } => format!("Ход {shown} из {all}.{}", told(last.as_slice())),
        Speech::SecondsLeft(left) => format!("На ход ещё {}.", seconds(*left as usize)),
        Speech::Message(said) => message(said, scene).unwrap_or_default(),
    }
}

fn told_turn(trail: &Trail, scene: &Scene) -> String {
    let who = name(scene.who(trail.player));
    match trail.turn {
        Turn::Move(mv) if mv.is_step() => format!("{who}: шаг с {} на {}.", mv.from, mv.to),
        Turn::Move(mv) => format!("{who}: {} с {} на {}.", jumps(trail.jumps()), mv.from, mv.to),
        Turn::Pass => message(&Message::Passed(trail.player), scene).unwrap_or_default(),
        Turn::Timeout if scene.rules.on_timeout == OnTimeout::Skip => {
            message(&Message::TimedOut(trail.player), scene).unwrap_or_default()
        }
        Turn::Timeout | Turn::Agreement | Turn::Resign(_) => String::new(),
    }
}

fn colour(colour: Colour) -> &'static str {
    let names =
        ["красный круг", "жёлтый треугольник", "зелёный квадрат", "синий ромб", "фиолетовая звезда", "оранжевый крест"];
    names[colour.index()]
}

fn layout_name(layout: Layout) -> &'static str {
    match layout {
        Layout::Leaflet2 => "Большая вдвоём",
        Layout::Leaflet3 => "Большая втроём",
        Layout::Leaflet6 => "Вшестером",
        Layout::Classic2 => "Короткая вдвоём",
        Layout::Classic3 => "Короткая втроём",
        Layout::Classic4 => "Вчетвером",
        Layout::Free(_) => "Своя позиция",
    }
}

fn setting_name(setting: Setting) -> &'static str {
    match setting {
        Setting::Layout => "Расстановка",
        Setting::Targets => "Цели",
        Setting::LastTurn => "Доигрывать круг",
        Setting::Block => "Блокировка",
        Setting::Stall => "Взаимная блокада",
        Setting::Clock => "Время на ход",
        Setting::OnTimeout => "Если время вышло",
        Setting::Advance => "Только вперёд",
        Setting::Dawdle => "Не топтаться",
        _ => house_rule(setting).name,
    }
}

fn choice(setting: Setting, rules: &Rules) -> Option<&'static str> {
    Some(match setting {
        Setting::Layout => layout_name(rules.layout),
        Setting::Targets => match rules.targets {
            Targets::Own => "У каждого цвета своя",
            Targets::Any => "Любая из целей игрока",
        },
        Setting::LastTurn if rules.last_turn => "Да",
        Setting::LastTurn => "Нет",
        Setting::Block => match rules.block {
            BlockRule::Blocked => "Побеждает тот, кому мешают",
            BlockRule::Blocker => "Побеждает тот, кто мешает",
            BlockRule::Off => "Игра продолжается",
        },
        Setting::OnTimeout => match rules.on_timeout {
            OnTimeout::Skip => "Пропуск хода",
            OnTimeout::Lose => "Поражение",
        },
        _ => return None,
    })
}

fn house_rule(rule: Setting) -> HouseText {
    let (name, meaning) = match rule {
        Setting::Jumps => ("Длинные прыжки", "Через фишку можно прыгнуть издалека — на столько же лунок за неё."),
        Setting::Corners => {
            ("Закрытые углы", "В чужом углу останавливаться нельзя, можно только пропрыгать через него.")
        }
        Setting::Places => ("Игра за места", "После первого финиша остальные играют за следующие места."),
        _ => (rule.tag(), ""),
    };
    HouseText { name, meaning }
}

pub fn meaning(setting: Setting, rules: &Rules) -> String {
    let fixed = match setting {
        Setting::Layout => layout_name(rules.layout),
        Setting::Targets => match rules.targets {
            Targets::Own => "Каждая фишка идёт в угол напротив дома своего цвета.",
            Targets::Any => "Все фишки игрока одинаковы и могут встать в любой угол напротив его домов.",
        },
        Setting::LastTurn if rules.last_turn => {
            "Когда кто-то закончил, круг доигрывают те, кому остался один ход. Успели — ничья."
        }
        Setting::LastTurn => "Партия заканчивается, как только кто-то перевёл все фишки.",
        Setting::Block => match rules.block {
            BlockRule::Blocked => {
                "Если закончить мешают только чужие фишки, побеждает тот, кому мешают. В инструкции к деревянному \
                 набору наоборот, но тогда выгодно вредить."
            }
            BlockRule::Blocker => {
                "Побеждает тот, кто не пускает соперника в его угол, — как в инструкции к деревянному набору. Так \
                 выгодно оставлять фишку дома."
            }
            BlockRule::Off => {
                "Блокировка ничего не решает. (По инструкции к деревянному набору может победить тот, кто мешает.)"
            }
        },
        Setting::Stall if rules.stall == 0 => "Выключено: партия идёт, даже если никто не продвигается.",
        Setting::Stall => {
            return format!("Ничья, если за {} никто не продвинулся и никого не держит стена.", rounds(rules.stall));
        }
        Setting::Clock if rules.clock == 0 => "Выключено: думайте сколько угодно. Обычно дают 60 или 120 секунд.",
        Setting::Clock => return format!("{} на каждый ход.", seconds(rules.clock.into())),
        Setting::OnTimeout => match rules.on_timeout {
            OnTimeout::Skip => "Кто не успел, пропускает ход.",
            OnTimeout::Lose => "Кто не успел, проигрывает партию. Только для игры вдвоём.",
        },
        Setting::Advance if rules.advance == 0 => "Выключено: всегда можно ходить вбок и назад.",
        Setting::Advance => {
            return format!(
                "После {}-го круга можно ходить только в сторону цели, если такой ход есть.",
                rules.advance
            );
        }
        Setting::Dawdle if rules.dawdle == 0 => "Выключено: переставлять фишки в доме можно сколько угодно.",
        Setting::Dawdle => {
            let idle = count(rules.dawdle.into(), ["хода", "ходов", "ходов"]);
            return format!("В своём доме можно сделать не больше {idle} подряд без продвижения.");
        }
        _ => house_rule(setting).meaning,
    };
    fixed.into()
}

fn puzzle_task(kind: PuzzleKind, goal: usize) -> String {
    match kind {
        PuzzleKind::Chain => {
            format!("Найдите лучший ход: он продвигает одну из подсвеченных фишек на {}.", steps(goal))
        }
        PuzzleKind::Finish => format!("Заведите все свои фишки в угол за {}. Чужие стоят на месте.", moves(goal)),
        PuzzleKind::Spoil => {
            format!(
                "Пунктир — прыжок, который готовит соперник. Помешайте так, чтобы он прошёл самое большее {}.",
                steps(goal)
            )
        }
    }
}

fn lesson_title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Goal => "Цель игры",
        Lesson::Step => "Шаг",
        Lesson::Jump => "Прыжок",
        Lesson::Chain => "Цепочка",
        Lesson::StoppingEarly => "Вовремя остановиться",
        Lesson::NotAllowed => "Чего нельзя",
        Lesson::Ladder => "Лестница",
        Lesson::Stragglers => "Никого не забывать",
        Lesson::LongJump => "Длинные прыжки",
    }
}

/// The others are fetched while this one is played.
const FIRST_LESSON: LessonText = LessonText {
    task: "Нужно первым заполнить угол напротив. Девять фишек уже там: поставьте в пустую лунку десятую.",
    done: "Все десять на месте — так и выигрывают партию.",
    wrong: "Почти! Фишку под самым углом нужно поставить в его единственную пустую лунку.",
};

fn lesson(lesson: Lesson) -> LessonText {
    match lesson {
        Lesson::Goal => FIRST_LESSON,
        Lesson::Step => LessonText {
            task: "Фишка может шагнуть в любую соседнюю пустую лунку. Шагните к флажку.",
            done: "Хорошо. Шагать можно в любую из шести сторон, даже назад.",
            wrong: "Это тоже шаг, но флажок стоит в другой лунке.",
        },
        Lesson::Jump => LessonText {
            task: "Через соседнюю фишку, свою или чужую, можно прыгнуть в пустую лунку за ней. Прыгните к флажку.",
            done: "Фишка, через которую вы прыгнули, осталась на месте. В этой игре никого не едят.",
            wrong: "Это был шаг. Выберите светящуюся лунку сразу за чужой фишкой.",
        },
        Lesson::Chain => LessonText {
            task: "После прыжка можно прыгать дальше, в любую сторону. Выберите нижнюю фишку и нажмите сразу на \
                 флажок.",
            done: "Три прыжка за один ход! Именно длинные цепочки приносят победу.",
            wrong: "За один ход можно уйти дальше: выберите нижнюю фишку, а потом сам флажок.",
        },
        Lesson::StoppingEarly => LessonText {
            task: "Прыгать до конца необязательно. Эта цепочка поворачивает назад, так что остановитесь наверху, у \
                 флажка.",
            done: "Именно так. Остановиться можно после любого прыжка.",
            wrong: "Так ходить можно, но флажок ближе к вашему углу.",
        },
        Lesson::NotAllowed => LessonText {
            task: "Нельзя прыгать через две фишки сразу и нельзя совмещать шаг с прыжком. До флажка дойдёт только \
                 одна ваша фишка. Какая?",
            done: "Верно: каждый раз через одну фишку и одними прыжками.",
            wrong: "Этот ход до флажка не довёл. Выбирайте фишки по очереди и смотрите, какие лунки светятся.",
        },
        Lesson::Ladder => LessonText {
            task: "Фишки, стоящие через лунку, — это лестница. Достройте её левой фишкой, а \
                 потом прыгайте к флажку.",
            done: "Один шаг дал четыре прыжка. Стройте лестницы и пользуйтесь чужими.",
            wrong: "Пока нет. Сначала сдвиньте левую фишку на одну лунку вправо, потом прыгайте нижней.",
        },
        Lesson::Stragglers => LessonText {
            task: "Соперник занимает ваш дом. Забытую там фишку запрут, и это может стоить партии. Выводите её.",
            done: "Держите фишки вместе, и они помогут друг другу. Вы готовы играть!",
            wrong: "Передние фишки подождут. Пусть самая нижняя выпрыгнет из дома.",
        },
        Lesson::LongJump => LessonText {
            task: "По этому правилу через фишку можно прыгнуть издалека — на столько же лунок за неё. Допрыгните до флажка.",
            done: "Длинный прыжок, а за ним обычный. Остальные лунки на пути должны быть пустыми.",
            wrong: "Выберите свою фишку, а потом сам флажок: она прыгнет через обе чужие по очереди.",
        },
    }
}

pub fn chapter(chapter: Chapter) -> ChapterText {
    match chapter {
        Chapter::Summary => ChapterText {
            title: "Коротко",
            paragraphs: &[
                "1. Переведите свои фишки в угол напротив. Кто первым переведёт все, тот и победил.",
                "2. За ход двигают одну фишку: либо шаг в соседнюю лунку, либо прыжок.",
                "3. Прыгают через одну соседнюю фишку, свою или чужую, в пустую лунку за ней.",
                "4. Прыгать можно несколько раз подряд, в любые стороны, и остановиться после любого прыжка. Фишки не \
                 снимают.",
                "5. Выводите последние фишки пораньше, иначе их запрут в доме.",
            ],
        },
        Chapter::Equipment => ChapterText {
            title: "Что нужно для игры",
            paragraphs: &[
                "Доска круглая, на ней звезда из 121 лунки: шестиугольник из 61 и шесть углов по 10. Фишек 60, по \
                 десять каждого из шести цветов. ",
                "Угол, где цвет стоит в начале, — его дом, угол напротив — его цель.",
            ],
        },
        Chapter::FullGames => ChapterText {
            title: "Полные расстановки",
            paragraphs: &[
                "Вдвоём каждый берёт три соседних цвета, втроём — по два, вшестером — по одному. Ходят по часовой \
                 стрелке; по одному ходу каждого — это круг.",
                "У каждого цвета своя цель. Но можно заранее договориться, что все фишки игрока одинаковы и могут \
                 занять любой угол напротив его домов.",
            ],
        },
        Chapter::ShortGames => ChapterText {
            title: "Короткие партии",
            paragraphs: &["Двое, трое или четверо играют десятью фишками каждый."],
        },
        Chapter::Moves => ChapterText {
            title: "Шаги и прыжки",
            paragraphs: &[
                "Шаг делают в соседнюю пустую лунку, в любую из шести сторон. Прыгают через одну соседнюю фишку в \
                 пустую лунку сразу за ней.",
                "За прыжком могут идти другие, и цепочка может поворачивать. Остановиться можно после любого \
                 прыжка, но не в начальной лунке. Прыгать необязательно. В любой угол можно заходить, стоять в \
                 нём и выходить из него.",
            ],
        },
        Chapter::NotAllowed => ChapterText {
            title: "Чего нельзя",
            paragraphs: &["Нельзя прыгать через две фишки или через пустую лунку и нельзя совмещать шаг с прыжком. \
                 Пропускает ход только тот, кому совсем некуда пойти."],
        },
        Chapter::Finish => ChapterText {
            title: "Финиш",
            paragraphs: &[
                "Побеждает тот, кто перевёл все свои фишки. Круг доигрывают те, кому остался один ход; если \
                 закончили несколько игроков, между ними ничья. Можно заранее договориться, что партия \
                 заканчивается сразу.",
                "В любой момент все игроки могут согласиться на ничью. В партии вдвоём можно сдаться.",
            ],
        },
        Chapter::Block => ChapterText {
            title: "Блокировка",
            paragraphs: &[
                "Вас заблокировали, если закончить мешают только соперники: все нужные вам лунки цели заняты или \
                 отрезаны ими, остальные ваши фишки ждут в шестиугольнике и не могут продвинуться, а за последние \
                 пять своих ходов вы не улучшили положение. Фишка, запертая в доме, блокирует так же, как любая \
                 другая.",
                "Побеждает тот, кого заблокировали; если таких несколько, между ними ничья. В исходной инструкции \
                 победителем могут объявить того, кто мешает, но тогда выгодно оставлять фишку дома. Можно \
                 договориться играть и так — или вовсе без этого правила.",
            ],
        },
        Chapter::Stall => ChapterText {
            title: "Взаимная блокада",
            paragraphs: &[
                "Расстояние фишки — это число шагов до вершины её цели. Игрок продвинулся, если сумма его \
                 расстояний стала меньше, чем когда-либо раньше. Если никто не продвинулся за 30 кругов (или \
                 за столько, сколько вы условились), наступает ничья.",
                "Стена — не взаимная блокада. Если в этот момент все пути в ваши цели закрыты, а дома у вас не \
                 осталось фишек, считается, что вас заблокировали.",
            ],
        },
        Chapter::ByAgreement => ChapterText {
            title: "Правила по договорённости",
            paragraphs: &[
                "Каждое действует, только если о нём договорились. Время на ход: обычно 60 или 120 секунд. Кто не успел, \
                 пропускает ход, а вдвоём можно договориться, что проигрывает.",
                "Только вперёд: после 15 кругов каждый ход должен приближать фишку к цели, как на рисунке, — если \
                 такой ход вообще есть.",
                "Не топтаться: после трёх ходов подряд внутри своего дома без продвижения четвёртый такой делать \
                 нельзя — если есть хоть какой-то другой.",
            ],
        },
        Chapter::HouseRules => ChapterText {
            title: "Домашние правила",
            paragraphs: &[
                "Во многих семьях играют и так. Длинные прыжки: через фишку прыгают \
                 по прямой с любого расстояния и встают на таком же расстоянии за ней. Остальные лунки на пути должны \
                 быть пустыми.",
                "Закрытые углы: закончить ход в углу можно, только если это дом или цель этой фишки. Проходить через \
                 другие углы в цепочке можно.",
                "Меньше фишек: игрок ставит у самой вершины по 6 или по 3 фишки каждого цвета, а в цели занимает \
                 любые лунки. Так играют быстрее или дают фору ребёнку.",
                "Игра за места: закончивший занимает следующее место и оставляет фишки на доске — и так, пока не \
                 останется один игрок. Закончившие в одном круге делят место. Блокировка или ничья завершает партию \
                 для всех.",
            ],
        },
    }
}

pub static PAGES: Pages = Pages {
    loader: LoaderWords {
        play: "Играть",
        taste: "Сыграть за минуту",
        failed: "Игра не загрузилась.",
        needs_wasm: "Для игры нужен браузер с WebAssembly.",
    },
    play: PlayWords {
        title: "Уголки на звезде: китайские шашки, халма",
        short_name: "Уголки",
        description: "Уголки на звезде (китайские шашки, халма): с друзьями или против компьютера.",
        footer: "Уголки на звезде — они же китайские шашки и халма. Партии хранятся только на этом устройстве.",
        rules: "Правила для печати",
        shops: "Магазинам",
        from_disk: "Эта страница работает только на сайте. Чтобы играть со своего компьютера, откройте",
        needs_script: "Для игры нужен JavaScript. Правила можно прочитать и без него.",
    },
    nav: NavWords {
        play: "Играть",
        demo: "Пример магазина",
        builder: "Конструктор кода",
        guide: "Инструкция для магазина",
    },
    fields: FieldWords {
        your_shop: "Ваш магазин",
        buy_url: "Ссылка для покупки",
        buy_label: "Надпись на кнопке",
        buy_image: "Фото товара (его адрес)",
        buy_text: "Строка о товаре",
        buy_text_example: "Буковая доска и 60 стеклянных шариков",
        the_game: "Игра",
        opponent: "Соперник",
        house_choices: |rule| match rule {
            Setting::Jumps => ["Нет: через соседнюю", "Да: с любого расстояния"],
            Setting::Corners => ["Нет: вставать можно везде", "Да: в чужой не встать"],
            Setting::Places => ["Нет: до первого финиша", "Да, если игроков от трёх"],
            _ => ["", ""],
        },
        keeps_up: "По силам посетителю",
        pieces: "Фишек каждого цвета",
        pieces_for_all: |count| match count {
            3 => "У всех по 3",
            6 => "У всех по 6",
            _ => "У всех по 10",
        },
        pieces_for_visitor: |count| {
            if count == 3 {
                "3 у посетителя, 10 у соперников"
            } else {
                "6 у посетителя, 10 у соперников"
            }
        },
        opens_with: "Что открывается первым",
        a_game: "Партия",
        the_taster: "Игра на минуту",
        the_lessons: "Уроки",
        poster: "Картинка с набором видна",
        until_pressed: "Пока посетитель её не нажмёт",
        until_loaded: "Пока игра загружается",
        as_the_page: "Как на странице",
        zero_is_off: "0 — выключено",
        colours: "Цвета",
        buttons: "Кнопки",
        wood: "Дерево",
        piece: "Фишка",
    },
    builder: BuilderWords {
        title: "Уголки на звезде: конструктор кода",
        intro: "Выберите, как игра будет выглядеть на странице товара, попробуйте её и скопируйте код.",
        where_to_paste: "Куда его вставить",
        your_files: "Ваши файлы",
        folder: "Папка, куда вы загрузили файлы",
        check_folder: "Проверить папку",
        try_link: "Проверить ссылку",
        preview: "Предпросмотр",
        code: "Код для вставки",
        copy_code: "Скопировать код",
        copied: "Скопировано",
        iframe: "Если платформа разрешает только iframe",
        iframe_note: "Ссылка для покупки тогда должна вести на тот же сайт, где стоит фрейм. Язык страницы фрейму не \
                 виден, поэтому он говорит по-русски, если выше не выбран другой. Для Wix берите обычный код.",
        copy_iframe: "Скопировать iframe",
        remarks: RemarkWords {
            no_folder: "Укажите адрес папки, куда вы загрузили файлы.",
            bad_folder: "Адрес распакованной папки должен начинаться с https://, а если она на сайте самого магазина — можно с /.",
            local_folder: "Этот адрес ведёт на ваш компьютер, и посетители его не откроют. Загрузите папку на сайт и \
                 укажите её адрес.",
            bad_address: "Адрес должен начинаться с https://, а если он на сайте самого магазина — можно с /.",
            bad_number: "Укажите 0 или целое число от {least} до {most}.",
            mend: "Кода нет, пока не исправлено поле «{field}».",
            needs_whole: "Для iframe в поле «{field}» нужен полный адрес, начиная с https://.",
            needs_link: "Это будет видно, только если указана ссылка для покупки.",
            tried_on_shop: "Такая ссылка работает только на странице вашего магазина: проверьте её там.",
            no_game: "В этой папке нет игры. Проверьте адрес: в папке должен лежать файл star-halma.js.",
            checking: "Проверяем…",
            all_there: "Все файлы на месте, и их может использовать любой сайт.",
            this_site_only: "Все файлы на месте. Магазину на этом же сайте они доступны. Если магазин на другом, хостинг \
                 должен отправлять заголовок «Access-Control-Allow-Origin: *».",
            no_answer: "По этому адресу никто не отвечает. Проверьте, нет ли в нём опечатки.",
            no_cors: "Хостинг не даёт другим сайтам читать эту папку. Либо адрес неверен, либо хостинг должен \
                 отправлять заголовок «Access-Control-Allow-Origin: *». Магазину на том же сайте заголовок не \
                 нужен: откройте builder.ru.html в самой папке и проверьте оттуда.",
            insecure: "Магазин на https не сможет загрузить файлы по http. Укажите адрес, начинающийся с https://.",
            missing: "Не хватает файлов: {files}. Загрузите всю папку ещё раз.",
            damaged: "Эти файлы повреждены или обрываются: {files}. Загрузите их ещё раз, в двоичном режиме.",
            wrong_type: "Хостинг отдаёт эти файлы не как JavaScript: {files}. Попросите его отдавать файлы .js с \
                 типом text/javascript.",
        },
    },
    demo: DemoWords {
        title: "Уголки на звезде: пример магазина",
        notice: "Это демонстрация. Магазин, набор и цена вымышлены, купить здесь ничего нельзя.",
        picture: "Круглая деревянная доска и шестьдесят стеклянных шариков шести цветов",
        crumbs: "Настольные игры / Классика из дерева",
        product: "«Уголки на звезде», деревянный набор",
        price: "3 490 ₽",
        description: "Китайские шашки на точёной буковой доске. Правила осваиваются за две минуты, а одна удачная \
                 цепочка прыжков проносит шарик через всю звезду.",
        printed_rules: "Правила в коробке",
        add: "В корзину",
        play_first: "Сначала сыграть",
        try_it: "Сыграйте перед покупкой",
        buy_label: "Набор в корзину\u{a0}— 3\u{a0}490\u{a0}₽",
        buy_text: "3\u{a0}490\u{a0}₽ за такую же игру из бука и стекла",
        for_owner: "Владельцу магазина",
        for_owner_text: "Игра выше — это две вставленные строки. Она загружается, только когда до неё долистали, не \
                 требует регистрации, не ставит cookie и не обращается к чужим сайтам. Кнопка покупки ведёт по \
                 вашей ссылке или, как здесь, обращается к вашей корзине.",
        make_yours: "Собрать свои две строки",
        in_cart: "В демонстрационной корзине:",
        features: &[
            "Для 2, 3, 4 или 6 игроков",
            "Доска диаметром 32 см, 121 лунка",
            "60 стеклянных шариков и льняной мешочек",
        ],
    },
    rules_title: "Уголки на звезде: правила",
    print: "Распечатать",
    guide_title: "Уголки на звезде: инструкция для магазина",
};

#[cfg(test)]
mod tests {
    use super::moves;

    #[test]
    fn numbers_take_the_right_form() {
        let counted = [0, 1, 2, 5, 11, 12, 21, 22, 111].map(moves).join(", ");
        assert_eq!(counted, "0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 12 ходов, 21 ход, 22 хода, 111 ходов");
    }
}
