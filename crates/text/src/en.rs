//! English.

use halma_art::{Animal, Look, Symbols};
use halma_core::{
    BadStart, BadValue, BlockRule, Colour, IllegalMove, Layout, NotATurn, OnTimeout, Player, Players, Reason, Rules,
    Setting, ShutOut, Targets, Turn,
    record::{Doubt, Fault, MAX_NAME, MAX_TURNS, link::LinkError},
};
use halma_protocol::{Grade, PuzzleKind};
use halma_session::{
    Action, Caption, Failure, Message, QuickStart, Refusal, Rival, Seat, Speech, Status, Values, Who,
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
    language_name: "English",
    title: "Star Halma",
    tagline: "Race your pieces across the star. Choose a game, or just make a move.",
    list,

    name,
    status,
    reason: |reason| match reason {
        Reason::Finish => "All pieces are in",
        Reason::Simultaneous => "Finished in the same round",
        Reason::Block => "By a block",
        Reason::Stall => "Mutual blockade",
        Reason::Agreement => "By agreement",
        Reason::Resignation => "By resignation",
        Reason::Time => "On time",
    },
    caption: |caption, scene| match caption {
        Caption::Round(round) => format!("Round {round}"),
        Caption::Lead(player, steps) => {
            format!("{} by {}", does(scene.who(player), "lead", "leads"), count(steps, "step"))
        }
        Caption::ForPlace(number) => format!("Playing for {}", place(number)),
        Caption::HouseRule => "A house rule".into(),
        Caption::ForwardOnly => "Forward moves only".into(),
        Caption::Turn(shown, all) => format!("Turn {shown} of {all}"),
        Caption::LessonOf(number, all) => format!("Lesson {number} of {all}"),
        Caption::Grade(grade) => grade_name(grade).into(),
        Caption::Moves(moves) => count(moves, "move"),
    },
    message,
    action,
    quick_start: |way, minutes| match way {
        QuickStart::Computer => format!("against the computer, {minutes}\u{a0}min"),
        QuickStart::Together => format!("at this screen, {minutes}\u{a0}min"),
        QuickStart::Friend => "by sending links".into(),
        QuickStart::Learn => "in two minutes".into(),
    },
    progress: |racer| match (racer.place, racer.steps_left) {
        (Some(number), _) => place(number),
        (None, 0) => "All in!".into(),
        (None, steps) => format!("{} to go", count(steps, "step")),
    },
    place,
    level: |level| format!("level {level}"),

    illegal,
    not_a_turn,

    speech,
    told_turn,
    colour,
    target_of: |bound| format!("target of {}", colour(bound)),
    empty_hole: "empty",
    your_piece: "yours",
    by_step: "one step away",
    by_jump: "reachable by jumping",
    flagged: "marked with a flag",
    board: "Board",
    board_help: "Arrows walk the holes and Enter plays. The question mark lists all the keys.",
    messages: "Messages",
    more_messages: "more messages",
    players: "Players",
    leading: "in the lead",
    race: "The race",

    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    moves: "Moves",
    new_game: "New game",
    menu: "Menu",
    close: "Close",
    cancel: "Cancel",
    retry: "Try again",
    start_clock: "Start",
    pause: "Pause",
    resume: "Resume",
    time_left: "Time left for this turn",
    expand: "Expand",
    collapse: "Collapse",
    stop: "Stop",
    no_moves_yet: "No move has been made yet.",
    type_a_move: "Type a move",
    play_typed: "Play",
    back_to_game: "Back to the game",
    show_me: "Show me",
    start_over: "Start over",
    skip: "Skip",
    buy: "Buy the game",
    loading: "Loading…",
    part_not_loaded: "This part of the game could not be loaded: the connection is down, or the site lacks a file.",

    who_plays: "Who plays",
    offer_draw: "Offer a draw",
    resign: "Resign",
    copy_link: "Copy link",
    link: "Link to this game",
    open_game: "Open a game",
    keyboard: "Keyboard",

    my_games: "My games",

    how_to_play: "How to play",
    rules: "Rules",
    puzzles: "Puzzles",
    daily_puzzle: "Puzzle of the day",
    solitaire: "Solitaire",

    review: "Review",
    explore: "Explore",
};

pub static FAULTS: FaultTexts = FaultTexts {
    fault,
    doubt: |doubt| match doubt {
        Doubt::MisspeltTag(tag) | Doubt::TagInBraces(tag) => {
            format!("This had no effect. It probably means the tag {tag}.")
        }
        Doubt::SwallowedTurns => "This comment probably lacks its }, so the moves in it were not played.".into(),
        Doubt::SkippedTurns => "This line was left out, but it may hold a move.".into(),
    },
    fault_at: |line, word, why| format!("Line {line}, “{word}”: {why}"),
};

pub static SHEETS: SheetTexts = SheetTexts {
    message: late_message,
    cheer: |ending| match ending.mood {
        Mood::Triumph => "Well played!",
        Mood::Defeat if ending.steps_short <= 10 && ending.outcome.reason == Reason::Finish => "So close!",
        Mood::Defeat => "Better luck next time!",
        Mood::Even => "Good game!",
    },
    own_level: |level| format!("Your level: {level}"),
    series: |score| format!("Series: {score}"),
    moves_of: |from, destinations| match destinations {
        Some(destinations) => format!("{from} can go to {destinations}."),
        None => format!("No piece that can move now stands on {from}."),
    },
    standing_of: |racer, scene| {
        let steps = count(racer.steps_left, "step");
        format!("{}: {} of {} in, {steps} to go.", name(scene.who(racer.player)), racer.pieces_in, racer.pieces)
    },
    turn: |turn| match turn {
        Turn::Move(mv) => mv.to_string(),
        Turn::Pass => "pass".into(),
        Turn::Timeout => "timeout".into(),
        Turn::Agreement => "draw".into(),
        Turn::Resign(_) => "resigns".into(),
    },

    bad_value: |setting| bad_value(setting_name(setting), &setting.allowed().into()),

    to_start: "To the start",
    previous_turn: "Previous turn",
    next_turn: "Next turn",
    to_end: "To the last turn",
    autoplay: "Autoplay",

    this_game: "This game",
    learn: "Learn",
    more: "Files and keyboard",
    friend_game: "With a friend by link",
    draw_question: "If everybody accepts, the game ends and nobody wins.",
    offers_draw: |who| if who == Who::You { "Offer a draw".into() } else { format!("{} offers a draw", name(who)) },
    resign_question: "Resigning ends the game, and the rival wins.",
    resigns: |who| if who == Who::You { "Resign".into() } else { format!("{} resigns", name(who)) },
    link_copied: "The link is copied: paste it into a message. It holds the whole game, and reaches no server.",
    link_by_hand: "Copy this link. It holds the whole game.",
    save_file: "Save as a file",
    save_picture: "Save a picture",
    open_help: "Paste a record or a link here, or drop a file on the board.",
    choose_file: "Choose a file",
    open: "Open",
    keys: &[
        Key { keys: "← ↑ ↓ →", does: "Walk the holes" },
        Key { keys: ". ,", does: "Next or previous piece that can move; with a piece selected, its destinations" },
        Key { keys: "Enter", does: "Select a piece, or move it here" },
        Key { keys: "Esc", does: "Cancel" },
        Key { keys: "k3-m5", does: "Type a move, in either keyboard layout" },
        Key { keys: "1", does: "Read out my pieces" },
        Key { keys: "2", does: "Read out this piece's moves" },
        Key { keys: "3", does: "Read out the standing" },
        Key { keys: "4", does: "Read out the last moves" },
        Key { keys: "Shift ← →", does: "Step through the game" },
        Key { keys: "?", does: "This list" },
    ],

    settings: "Settings",
    language: "Language",
    theme: "Theme",
    theme_name: |theme| match theme {
        Theme::Auto => "As the device",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    },
    look: "Pieces",
    look_name: |look| match look {
        Look::Marbles => "Marbles",
        Look::Pegs => "Pegs",
    },
    symbols: "Symbols on pieces",
    symbols_name: |symbols| match symbols {
        Symbols::Quiet => "Quiet",
        Symbols::Bold => "Bold",
        Symbols::Off => "None",
    },
    sound: "Sound",
    turn_board: "My home at the bottom",
    show_names: "Names of the holes",

    layout_name,
    pieces_each: |pieces| format!("{pieces} pieces each"),
    minutes: |minutes| format!("about {minutes}\u{a0}min"),
    name_of: |player| format!("Name of player {}", player.number()),
    seat_of: |player| format!("Who plays for player {}", player.number()),
    seat_name: |seat| match seat {
        Seat::Human => "Person".into(),
        Seat::Auto(_) => "At your level".into(),
        Seat::Computer(level) => format!("{}, level {level}", animal(Rival::at(level).animal)),
    },
    more_rules: "Rules and clock",
    setting_name,
    unit: |setting| match setting {
        Setting::Stall => Some("rounds"),
        Setting::Clock => Some("seconds"),
        Setting::Advance => Some("free rounds"),
        Setting::Dawdle => Some("idle moves"),
        _ => None,
    },
    choice,
    house_rules: "House rules",
    house_rule,
    house_rules_first: "This game's house rules, which outrank all below",
    fewer_pieces: "Fewer pieces",
    head_start: "For a quick game, or to give a child a start. In a short game between equals, 6 pieces finish 5 to 14 turns before 10, and 3 pieces 13 to 26.",
    piece_count: |count| match count {
        3 => "3 pieces",
        6 => "6 pieces",
        _ => "10 pieces",
    },
    pieces_of: |player| format!("Pieces of each colour for player {}", player.number()),
    pieces_in_game: |counts| format!("Pieces of each colour: {counts}"),
    friend_seat: "Friend, by link",
    nobody_here: "In a game by link, somebody must play at this screen.",
    done: "Done",
    start_game: "Start the game",
    leaving_kept: "A game is in progress. It will wait in “My games”.",
    leaving_unsaved: "A game is in progress. It will wait in “My games” only until this page is closed.",

    no_games: "Your games will be listed here, from their first move.",
    unfinished: "Unfinished",
    finished: "Finished",
    unreadable: "Cannot be opened",
    turns: |turns| count(turns, "turn"),
    replay: "Replay",
    delete: "Delete",
    deleted: "Deleted.",
    undelete: "Bring it back",
    on_the_board: "On the board",
    by_link: "By link",
    not_saved: "Not saved: it will be gone when this page is closed",
    branch: |turns| {
        if turns == 0 {
            "Another game, begun anew".into()
        } else {
            format!("A branch of another game, after turn {turns}")
        }
    },
    show_more: |games| format!("Show earlier games ({games})"),
    keeping: |is_promised| {
        if is_promised {
            "Your games are on this device only. The browser has promised to keep them until you clear its data."
        } else {
            "Your games are on this device only, and a browser may delete them: Safari does after seven days without a \
             visit. A file keeps them all, with your progress."
        }
    },
    save_all: "Save all as a file",
    restore_all: "Restore from a file",
    against_computer: "Against the computer",
    level_help: |games| {
        format!("After {} against the computer. The rival in a quick game plays at this level.", count(games, "game"))
    },
    tally: |tally| {
        let losses = if tally.losses == 1 { "loss" } else { "losses" };
        let (wins, draws) = (count(tally.wins, "win"), count(tally.draws, "draw"));
        format!("{}: {wins}, {draws}, {} {losses}", animal(tally.rival.animal), tally.losses)
    },

    rules_in_force: "In this game",
    printable_rules: "A page to print",
    puzzle_group: grade_name,
    puzzle: |number, is_solved| format!("Puzzle {number}{}", if is_solved { ", solved" } else { "" }),
    puzzle_kind: |kind| match kind {
        PuzzleKind::Chain => "The longest move",
        PuzzleKind::Finish => "The quickest finish",
        PuzzleKind::Spoil => "Spoil a chain",
    },
    streak: |is_solved, days| match (is_solved, days) {
        (true, ..=1) => "Solved today".into(),
        (true, _) => format!("Solved today: {days} days in a row"),
        (false, 0) => "A new one every day".into(),
        (false, _) => format!("Solve it to make {} days in a row", days + 1),
    },
    next_puzzle: "From easy to hard",
    solved_of: |solved, all| format!("Solved: {solved} of {all}"),

    podium: "The places",

    study: STUDY,
};

const STUDY: StudyTexts = StudyTexts {
    working: "The coach is going through the game.",
    has_mistakes: "“Next” shows where it could have gone better.",
    no_mistakes: "The coach found no mistakes.",
    all_seen: "That is all the coach has to show. Now for a new game!",
    accuracy: "Accuracy",
    accuracy_help: "Coach: 100%",
    moments: "Mistakes and best moves",
    moment: |opinion| match opinion {
        Opinion::Mistake(Flaw::Stranded) => "A piece left to be walled in",
        Opinion::Mistake(Flaw::MissedFinish) => "A finish missed",
        Opinion::Mistake(Flaw::LongerChain(_)) => "A chain missed",
        Opinion::Mistake(Flaw::LadderGiven(_)) => "A ladder given away",
        Opinion::Mistake(Flaw::LadderLeft(_)) => "A rival's ladder left open",
        Opinion::Mistake(Flaw::LadderBroken(_)) => "A ladder broken",
        Opinion::Mistake(Flaw::LadderMissed(_)) => "A ladder not built",
        Opinion::Mistake(Flaw::LeftBehind) => "A piece left behind",
        Opinion::Mistake(Flaw::Scattering) => "Pieces drawn apart",
        Opinion::Mistake(Flaw::Slower) | Opinion::Slip => "A stronger move missed",
        Opinion::Sound => "A sound move",
        Opinion::Praise(Merit::Chain { .. }) => "A fine chain",
        Opinion::Praise(Merit::LadderBuilt(_)) => "A ladder built",
        Opinion::Praise(Merit::LadderBlocked(_)) => "A rival's ladder blocked",
    },
    graph: "The race, move by move: the higher a line, the further ahead that player is",
    graph_unit: "Steps ahead",
    rounds: |last| format!("Rounds 1–{last}"),

    opinion: |opinion| match opinion {
        Opinion::Mistake(_) => "A mistake",
        Opinion::Slip => "A small slip",
        Opinion::Sound => "A sound move",
        Opinion::Praise(_) => "Well played!",
    },
    why,
    chances: |before, after| format!("Chances: {before}% → {after}%"),
    moves_lost: |moves| format!("Costs about {}", count(moves, "move")),
    no_move: "No move was made on this turn.",
    waiting: "The coach is looking at this move…",
    your_try: "Your try",
    try_help: "The game went on with the dotted move. Find a better one, and play it.",
    retry: |retry| match retry {
        Retry::Best => ["That's it!", "The coach has no better move."],
        Retry::Good => ["A good move", "It is better than the one in the game, and nearly the best."],
        Retry::Better => ["Better", "It beats the move in the game, but there is a stronger one still."],
        Retry::Same => ["The same move", "That is what was played in the game. Tap a piece to try another."],
        Retry::NoBetter => ["Not this one", "It is no better than the move in the game. Tap a piece to try another."],
    },
    previous: "Previous",
    next: "Next",
    try_again: "Try again",

    thinking: "Thinking…",
    standing: |lead, scene| match lead {
        Some((player, moves)) => {
            format!("{} by about {}", does(scene.who(player), "lead", "leads"), count(moves, "move"))
        }
        None if scene.cast.players.len() == 1 => "The quickest way across".into(),
        None => "An even race".into(),
    },
    chances_to_win: "Chances to finish first",
    best_line: "Best line",
    branches: "Also tried",
    explore_help: "Move for any side. The game itself stays as it is.",
    step_back: "Step back through the moves, and try others.",
    back_to_review: "To the review",
    share: "Share",
    play_on: "Play from here",

    set_up: "Set up",
    set_up_help: "Move or remove any piece. A tap on an empty hole puts a removed one back:",
    misfit: |misfit| match misfit {
        Misfit::TooMany => "All the pieces of this colour are on the board. Move one of them.",
        Misfit::Finished => "Every player needs a piece that is not on its target yet.",
    },
    palette: "The piece to add",
    reset: "All home",
    remove: "Remove",
    pass_move: "Who moves",
};

fn why(opinion: Opinion) -> String {
    let steps = |number| count(number, "step");
    match opinion {
        Opinion::Mistake(Flaw::Stranded) => {
            "The ringed piece was walled in later. The green line was one of its last ways out.".into()
        }
        Opinion::Mistake(Flaw::MissedFinish) => "The move in green would have brought the last piece in.".into(),
        Opinion::Mistake(Flaw::LongerChain(gain)) => {
            format!("There was a longer move than the dotted one: the chain in green gains {}.", steps(gain))
        }
        Opinion::Mistake(Flaw::LadderGiven(gain)) => {
            format!("The dotted move gave the rival a ladder: the chain in white gains {}.", steps(gain))
        }
        Opinion::Mistake(Flaw::LadderLeft(gain)) => {
            format!("The rival's chain, in white, gains {}. The move in green blocks it.", steps(gain))
        }
        Opinion::Mistake(Flaw::LadderBroken(gain)) => {
            format!("The dotted move broke a ladder. The one in green keeps the white chain of {}.", steps(gain))
        }
        Opinion::Mistake(Flaw::LadderMissed(gain)) => {
            format!("The move in green builds a ladder: after it, the chain in white gains {}.", steps(gain))
        }
        Opinion::Mistake(Flaw::LeftBehind) => {
            "The last pieces are falling behind, with little to jump over. Better to move the ringed one.".into()
        }
        Opinion::Mistake(Flaw::Scattering) => {
            "The move in green keeps the pieces closer than the dotted one, so there is more to jump over.".into()
        }
        Opinion::Mistake(Flaw::Slower) => {
            "The move in green beats the dotted one, but only some moves later. “Explore” shows how.".into()
        }
        Opinion::Slip => "The dotted move was played. The one in green is stronger.".into(),
        Opinion::Sound => "The green line shows the move, and the coach has nothing to add.".into(),
        Opinion::Praise(Merit::Chain { jumps, steps: gain }) => {
            format!("A chain of {}, and {} gained in one move.", count(jumps, "jump"), steps(gain))
        }
        Opinion::Praise(Merit::LadderBuilt(gain)) => {
            format!("The move in green built a ladder: after it, the chain in white gains {}.", steps(gain))
        }
        Opinion::Praise(Merit::LadderBlocked(gain)) => {
            format!("The move in green blocked the rival's chain, in white, of {}.", steps(gain))
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn place(number: usize) -> String {
    let ending = match number {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{number}{ending} place")
}

fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

fn animal(animal: Animal) -> &'static str {
    match animal {
        Animal::Chick => "Chick",
        Animal::Mouse => "Mouse",
        Animal::Hare => "Hare",
        Animal::Frog => "Frog",
        Animal::Cat => "Cat",
        Animal::Fox => "Fox",
        Animal::Wolf => "Wolf",
        Animal::Bear => "Bear",
        Animal::Owl => "Owl",
    }
}

fn name(who: Who) -> String {
    match who {
        Who::You => "You".into(),
        Who::Friend => "Friend".into(),
        Who::Named(name) => name.into(),
        Who::Player(number) => format!("Player {number}"),
        Who::Computer(rival, None) => animal(rival).into(),
        Who::Computer(rival, Some(number)) => format!("{} #{number}", animal(rival)),
    }
}

/// Inside a sentence.
fn names(players: Players, scene: &Scene) -> String {
    let inside = |player| if scene.who(player) == Who::You { "you".into() } else { name(scene.who(player)) };
    list(&players.iter().map(inside).collect::<Vec<_>>())
}

/// "You lead", but "Anna leads".
fn does(who: Who, you: &str, other: &str) -> String {
    format!("{} {}", name(who), if who == Who::You { you } else { other })
}

fn status(status: Status, scene: &Scene) -> String {
    match status {
        Status::ToMove(player) if scene.who(player) == Who::You => "Your turn".into(),
        Status::ToMove(player) => format!("{} to move", name(scene.who(player))),
        Status::Thinking(player) => format!("{} is thinking…", name(scene.who(player))),
        Status::Unsent => "Send the link".into(),
        Status::Awaiting(player) if scene.who(player) == Who::Friend => "Waiting for your friend".into(),
        Status::Awaiting(player) => format!("Waiting for {}", name(scene.who(player))),
        Status::Replay => "A saved game".into(),
        Status::Review => TEXTS.review.into(),
        Status::Explore => TEXTS.explore.into(),
        Status::Paused => "Paused".into(),
        Status::Over(outcome) => match outcome.winner() {
            Some(winner) => does(scene.who(winner), "win!", "wins"),
            None if outcome.players == scene.cast.players => "Draw".into(),
            None => format!("Draw: {}", names(outcome.players, scene)),
        },
        Status::Lesson(which) => lesson_title(which).into(),
        Status::DailyPuzzle => TEXTS.daily_puzzle.into(),
        Status::Puzzle(number) => format!("Puzzle {number}"),
        Status::Solitaire => TEXTS.solitaire.into(),
    }
}

fn message(message: &Message, scene: &Scene) -> Option<String> {
    let fixed = match message {
        Message::Refused(why) => return Some(refusal(*why, scene)),
        Message::Hint(_) => "Try the move in green.",
        Message::WrongTry(Some(Lesson::Goal)) => FIRST_LESSON.wrong,
        Message::TakenBack => "The move was taken back.",

        Message::BadAttribute(bad) => {
            let (name, allowed) = (bad.attribute.name(), values(&bad.allowed));
            return Some(format!(
                "“{}” is not a value of {name}, so the default is used. Allowed: {allowed}.",
                bad.value
            ));
        }
        Message::BadLink(LinkError::TooLarge) => "The game was not opened. It is larger than the limit of 1 MB.",
        Message::BadLink(LinkError::Newer) => "This link is from a newer version of the game. Reload the page.",
        Message::BadLink(_) => "This link was cut off or altered, so its game cannot be opened. Ask for it again.",
        Message::BadSave(save) if save.newer => "A saved game is from a newer version. It has been left as it is.",
        Message::BadSave(_) => "A saved game is damaged. It has been left as it is.",
        Message::BadSettings => "Your settings are damaged or from a newer version, so changes will not be kept.",
        Message::NotSaving => {
            "The browser is not saving this game: its storage is blocked or full. A link will keep it."
        }
        Message::PuzzlesNotLoaded => {
            "The puzzles could not be loaded: the connection is down, or the site lacks a file."
        }
        Message::Restarted => "Something went wrong, so the game has restarted from its last save.",

        Message::Loading => TEXTS.loading,
        Message::ComputerFailed(Failure::NotLoaded) => {
            "The computer player could not be loaded: the connection is down, or the site lacks a file."
        }
        Message::ComputerFailed(Failure::Broken) => "The computer player has stopped answering. Your game is safe.",
        Message::Paused => "The game is paused.",
        Message::ClockNotStarted => "The clock starts with the first move, or when you press ▶.",
        Message::ClockWaits => "The clock is paused. Your next move starts it.",

        Message::Welcome => TEXTS.tagline,
        Message::HowToMove => "Pick one of the lit pieces, then a glowing hole. Race them to the opposite corner.",
        Message::TasterChain(_) => "Six jumps in one move! Pick the ringed piece, then the green dot.",
        Message::TasterRace(holes) if holes.len() == 1 => "One piece to go! Take it into the far corner.",
        Message::TasterRace(_) => "Take the ringed pieces into the far corner before the computer fills its own.",
        Message::LongGame(minutes) => return Some(format!("This is a long game, of about {minutes} minutes.")),
        Message::LongJumps => "In this game a piece can also jump from afar.",
        Message::HintComing => "Looking for a good move…",
        Message::MoveThenSend => "A game by link. Your home is at the bottom: make your move, then send the link.",
        Message::SendNow => "Now send the link. Your friend's move will come back in a new one.",
        Message::Moved { player, jumps, .. } => return Some(moved(scene.who(*player), *jumps)),
        Message::TimedOut(player) => return Some(name(scene.who(*player)) + " ran out of time and lost the turn."),

        Message::LessonTask(Lesson::Goal) => FIRST_LESSON.task,
        Message::LessonDone(Lesson::Goal) => FIRST_LESSON.done,

        late!() => return None,
    };
    Some(fixed.into())
}

fn late_message(message: &Message, scene: &Scene) -> Option<String> {
    let fixed = match message {
        Message::DrawDeclined(player) => {
            return Some(does(scene.who(*player), "decline the draw.", "declines the draw."));
        }
        Message::BadRecord(error) => return Some(format!("The game was not opened. {}", FAULTS.record_error(error))),
        Message::NoNewMove => "That link has no new move for you. Paste the one that comes back.",
        Message::Restored(games) => {
            return Some(format!("Your progress is restored. Games added or brought up to date: {games}."));
        }
        Message::BadBackup => "This file of games is damaged or from a newer version. Nothing has been changed.",
        Message::Doubtful(warning) => return Some(FAULTS.warning(warning)),
        Message::NothingToOpen => "There is no record or link to open.",
        Message::Replaying => "You are only watching. The game stays as it was saved.",
        Message::TooLong => "This game is as long as a record can be, so no move can be added.",
        Message::DrawOffered { by, asked } => {
            return Some(format!(
                "{} offers a draw. {}, do you accept?",
                name(scene.who(*by)),
                name(scene.who(*asked))
            ));
        }
        Message::DrawPondered(player) => return Some(format!("{} is considering the draw…", name(scene.who(*player)))),
        Message::LastTurn { finishers, player } => {
            let chance = does(scene.who(*player), "get a last turn, and draw", "gets a last turn, and draws");
            return Some(format!("All pieces are in for {}! {chance} by finishing now.", names(*finishers, scene)));
        }
        Message::LastChance { player, place: number } => {
            return Some(format!("{} can still share {} by finishing now.", name(scene.who(*player)), place(*number)));
        }
        Message::BlockSoon { player, turns } => {
            return Some(shut_out_for(*player, &count((*turns).into(), "turn"), scene));
        }
        Message::ShutOut { player, out } => return Some(shut_out(*player, out, scene)),
        Message::Intruders(_) => match scene.rules.block {
            BlockRule::Blocked => {
                "A rival is still in your corner. Bring your last pieces up to it: if the rival stays, you win."
            }
            _ => "A rival is still in your corner. To win you need that hole too, so leave the rival a way out.",
        },
        Message::Stragglers(_) => "Bring the ringed pieces out of home soon, or they will be walled in.",
        Message::WalledIn(_) => "The ringed pieces are walled in at home. Get them out as soon as a gap opens.",
        Message::StallSoon { turns } => {
            return Some(format!(
                "Nobody is making progress: a draw in {} unless someone does.",
                count(*turns as usize, "turn")
            ));
        }
        Message::AdvanceSoon => "This is the last free round. After it, every move must go forward.",
        Message::AdvanceNow => "From now on, every move must take a piece nearer to its corner.",
        Message::IdleMovesLeft(0) => "No more shuffling at home: this move must make progress, or be made outside it.",
        Message::IdleMovesLeft(_) => "No dawdling: you may make only one more idle move at home.",

        Message::Placed { player, place: number } => {
            return Some(format!(
                "{} {}! The others play on.",
                does(scene.who(*player), "take", "takes"),
                place(*number)
            ));
        }
        Message::Forked => "This game has gone on in another tab. You are playing a copy; both are in “My games”.",
        Message::Diverged => "This link has other moves than the game that you have. Both are in “My games”.",
        Message::Away if scene.cast.seats.humans(scene.cast.players).len() == 1 => {
            "You missed your last turn, so the clock waits for your move."
        }
        Message::Away => "Everybody has missed a turn, so the clock waits for the next move.",
        Message::AwaitingReply => "When the answer comes, open its link or paste it here.",
        Message::MustPass(player) => {
            return Some(does(scene.who(*player), "have", "has") + " no step and no jump, and so must pass.");
        }
        Message::Passed(player) => {
            return Some(does(scene.who(*player), "have no move and pass.", "has no move and passes."));
        }
        Message::NewColours => "You have changed colours, so that each of you gets to begin.",
        Message::ClearRun => "Nobody can get in your way any more.",
        Message::Finishing => "The computer is taking the last pieces in.",
        Message::LookingBack => "This is an earlier position.",
        Message::Result(ending) => return Some(result(ending, scene)),

        Message::WrongTry(Some(which)) => lesson(*which).wrong,
        Message::LessonTask(which) => lesson(*which).task,
        Message::LessonDone(which) => lesson(*which).done,
        Message::WrongTry(None) => "Not quite: there is a better way. Have another go.",
        Message::PuzzleTask { kind, goal, .. } => return Some(puzzle_task(*kind, *goal)),
        Message::PuzzleSolved => "Solved. Well done!",
        Message::SolitaireTask { best } => {
            let best = best.map(|best| format!(" Your best: {}.", count(best, "move"))).unwrap_or_default();
            return Some(format!("Take all ten pieces across in as few moves as you can. Par is {PAR}.{best}"));
        }
        Message::StoppedShort => {
            "That is the right piece, but it stopped on the way. Pick it, then the last hole of its chain."
        }
        Message::Unspoilt { steps, .. } => {
            return Some(format!("Your rival still has this move, which gains {}.", count(*steps, "step")));
        }
        Message::DailySolved(days) => return Some(format!("Solved! That makes {days} days in a row.")),
        Message::PuzzleCopied => "That is the solution. It will count when you find it by yourself, another time.",
        Message::SendOn(player) => {
            return Some(format!("Now send the link to {}, who moves next.", name(scene.who(*player))));
        }
        Message::SolitaireDone { moves, best } => {
            return Some(format!("Across in {moves} moves! Your best: {best} moves."));
        }
        Message::SolitaireSolution => "The mathematician George Bell proved that it cannot be done in fewer.",
        _ => return None,
    };
    Some(fixed.into())
}

/// `time` is how long the pieces must stay.
fn shut_out_for(player: Player, time: &str, scene: &Scene) -> String {
    let who = scene.who(player);
    let then = match scene.rules.block {
        _ if scene.rules.all_places => "the game ends".into(),
        BlockRule::Blocker => "the blocker wins".into(),
        _ if who == Who::You => "you win".into(),
        _ => format!("{} wins", name(who)),
    };
    format!("{} shut out by the ringed pieces. If they stay, in {time} {then}.", does(who, "are", "is"))
}

fn shut_out(player: Player, out: &ShutOut, scene: &Scene) -> String {
    let rounds = count(out.rounds as usize, "round");
    match (scene.who(player), out.at_home.is_empty(), out.winners.contains(player)) {
        (Who::You, true, true) => format!("A wall shuts you out. Keep moving: if it stays, you win in {rounds}."),
        (Who::You, true, false) => format!("A wall beats you in {rounds}, unless you take a piece back home."),
        (who, true, true) if scene.is_your_rival(player) => {
            format!("Your ringed pieces are a wall. Open it, or {} wins in {rounds}.", name(who))
        }
        (_, true, _) => shut_out_for(player, &rounds, scene),
        (who, false, _) => {
            let subject = does(who, "are", "is");
            format!("{subject} walled out. To win, bring the ringed pieces out of home within {rounds}.")
        }
    }
}

fn moved(who: Who, jumps: usize) -> String {
    const NUMBERS: [&str; 8] = ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    match jumps {
        0 => name(who) + " took a step.",
        1 => name(who) + " jumped.",
        2 => name(who) + " jumped twice.",
        _ => {
            let length = NUMBERS.get(jumps - 3).map_or_else(|| jumps.to_string(), |&word| word.into());
            if who == Who::You {
                format!("A chain of {length}!")
            } else {
                format!("{}: a chain of {length}!", name(who))
            }
        }
    }
}

fn result(ending: &Ending, scene: &Scene) -> String {
    let winners = names(ending.outcome.players, scene);
    let loser = scene.who(ending.runner_up);
    if let Some(reason) = ending.after_finish {
        let how = match reason {
            Reason::Block => "A block has decided the last places.",
            Reason::Stall => "Nobody made progress, so the rest share a place.",
            Reason::Agreement => "The rest have agreed to share a place.",
            _ => "Everybody has a place.",
        };
        return match ending.best_place.filter(|_| scene.cast.here.len() == 1) {
            Some(number) => format!("{how} You take {}.", place(number)),
            None => how.into(),
        };
    }
    match ending.outcome.reason {
        Reason::Finish => {
            let winner = ending.outcome.players.iter().map(|winner| name(scene.who(winner))).collect::<String>();
            let short = format!(
                "{} with {} to go",
                names(Players::NONE.with(ending.runner_up), scene),
                count(ending.steps_short, "step")
            );
            format!("{winner} brought every piece across, leaving {short}.")
        }
        Reason::Simultaneous => format!("The last pieces came in together: {winners} finished in the same round."),
        Reason::Block => {
            let rule = match scene.rules.block {
                BlockRule::Blocker => "by this game's rules the blocker wins",
                _ => "whoever is shut out wins",
            };
            format!("The ringed pieces kept {} from filling the corner, and {rule}.", names(ending.held_up, scene))
        }
        Reason::Stall => format!("Nobody made any progress for {}.", count(scene.rules.stall.into(), "round")),
        Reason::Agreement => "All the players agreed a draw.".into(),
        Reason::Resignation => name(loser) + " resigned.",
        Reason::Time => name(loser) + " ran out of time, which loses the game.",
    }
}

fn refusal(why: Refusal, scene: &Scene) -> String {
    let fixed = match why {
        Refusal::Illegal(why) => return illegal(why, &scene.rules),
        Refusal::NotAMove(why) => not_a_turn(why),
        Refusal::EmptyHole => "That hole is empty. Pick one of your pieces first.",
        Refusal::NotYours(player) if scene.who(player) == Who::You => "That piece is not yours. Yours are lit up.",
        Refusal::NotYours(player) => {
            return format!("That piece is not yours: {} is to move.", name(scene.who(player)));
        }
        Refusal::NotYoursToMove => "That piece is not yours, but you may jump over it.",
        Refusal::TwoAtOnce => "A jump passes exactly one piece, never two at once.",
        Refusal::StepAndJump => "One turn is a step or jumps, never both.",
        Refusal::UnevenJump => "A long jump lands as far behind the piece as it began before it.",
        Refusal::Stuck => "This piece has no step and no jump. Try another.",
        Refusal::ComputersTurn => "One moment: it is the computer's turn.",
    };
    fixed.into()
}

fn action(action: &Action) -> String {
    let fixed = match action {
        Action::Dismiss(_) => "OK",
        Action::OpenSoundPart(record) => return format!("Load up to turn {}", record.game().turns().len()),
        Action::OpenRescued(record) => {
            return format!("Open what can be read ({})", count(record.game().turns().len(), "turn"));
        }
        Action::RetryComputer | Action::RetryPuzzles => TEXTS.retry,
        Action::Quick(QuickStart::Computer) => "Quick game",
        Action::Quick(QuickStart::Together) => "Two players",
        Action::Quick(QuickStart::Friend) => "With a friend",
        Action::Quick(QuickStart::Learn) => TEXTS.how_to_play,
        Action::CopyLink => TEXTS.copy_link,
        Action::SendLink => "Send the link",
        Action::SendAgain => "Send again",
        Action::GiveName => "Add my name",
        Action::OpenReply => "Paste the answer",
        Action::ResumeAttempt => "Back to my last attempt",
        Action::Accept => "Accept",
        Action::Decline => "Decline",
        Action::Pass => "Pass",
        Action::Redo => TEXTS.redo,
        Action::Resume | Action::PlayForPlaces => "Play on",
        Action::FinishForMe => "Finish for me",
        Action::StopFinishing => TEXTS.stop,
        Action::BackToGame | Action::Back => TEXTS.back_to_game,
        Action::BackToLastMove => "To the last move",
        Action::PlayOn => "Play on from here",
        Action::Rematch => "Rematch",
        Action::Easier(_) => "Easier rival",
        Action::WholeGame => "Play a whole game",
        Action::TasterAgain => "Once more",
        Action::Review => TEXTS.review,
        Action::Explore => TEXTS.explore,
        Action::NextLesson => "Next",
        Action::FirstGame => "Play a short game",
        Action::LongJumpLesson => "Learn long jumps",
        Action::LongJumpGame => "Play with long jumps",
        Action::NextPuzzle => "Next puzzle",
        Action::StartOver => TEXTS.start_over,
        Action::WatchSolution => return format!("Watch it done in {PAR}"),
        Action::TryYourself => "Try it yourself",
    };
    fixed.into()
}

fn illegal(why: IllegalMove, rules: &Rules) -> String {
    let fixed = match why {
        IllegalMove::GameOver => "The game is over.",
        IllegalMove::NoPiece => "No piece stands on the first hole.",
        IllegalMove::NotYourPiece => "That piece does not belong to the player to move.",
        IllegalMove::SameHole => "A move cannot end where it began.",
        IllegalMove::Occupied => "That hole is taken. A piece can only land in an empty one.",
        IllegalMove::OutOfReach => "No step or chain of jumps leads there.",
        IllegalMove::BrokenChain => "That path is not a chain of jumps.",
        IllegalMove::MustAdvance => {
            return format!("From round {} every move must advance.", u32::from(rules.advance) + 1);
        }
        IllegalMove::Dawdling => {
            let idle = count(rules.dawdle.into(), "idle move");
            return format!("No dawdling: after {idle} at home, you must make progress or move a piece outside it.");
        }
        IllegalMove::MustMove => "You have a move, so you may not pass.",
        IllegalMove::NoClock => "A timeout needs a game with a clock.",
        IllegalMove::CannotResign => "Only a player in a game of two can resign.",
        IllegalMove::ClosedCorner => {
            "Corners are closed in this game: a piece may stop only in its own home or target."
        }
        _ => "The rules do not allow that.",
    };
    fixed.into()
}

fn not_a_turn(why: NotATurn) -> &'static str {
    match why {
        NotATurn::Unknown => "That is not a move. Write it like k3-m5.",
        NotATurn::NoSuchHole => "The board has no such hole.",
    }
}

fn values(values: &Values) -> String {
    match values {
        Values::Words(words) => words.join(", "),
        Values::Numbers(least, most) => format!("0 (off), or {least} to {most}"),
    }
}

fn bad_value(name: &str, allowed: &Values) -> String {
    format!("{name}: the allowed values are {}.", values(allowed))
}

fn fault(fault: Fault, rules: &Rules) -> String {
    let fixed = match fault {
        Fault::TooLarge => "It is larger than the limit of 1 MB.",
        Fault::TooManyTurns => return format!("A record holds at most {MAX_TURNS} turns."),
        Fault::NameTooLong => return format!("A name has at most {MAX_NAME} characters."),
        Fault::NotText => "The file is not text in an encoding that the game knows.",
        Fault::BadTag => "A tag must look like [Name \"value\"].",
        Fault::RepeatedTag => "This tag was already given with another value.",
        Fault::LateTag => "Tags come before the turns, and a file holds one game.",
        Fault::OpenComment => "This comment has no closing brace.",
        Fault::Value(BadValue(setting)) | Fault::Start(BadStart::Value(BadValue(setting))) => {
            return bad_value(setting.tag(), &setting.allowed().into());
        }
        Fault::PositionRow(row) => {
            return format!(
                "Row {row} from the top is wrong. A position is 17 rows of dots and digits 1 to 6, joined by /."
            );
        }
        Fault::Start(BadStart::LoseNeedsTwo) => "Losing on time is only for a game of two.",
        Fault::Start(BadStart::NoSuchPlayer) => "The position must end with the number of a player in this set-up.",
        Fault::Start(BadStart::PieceCount { colour, found, expected }) => {
            return format!(
                "Colour {} has {}, but this set-up needs {expected}.",
                colour.digit(),
                count(found, "piece")
            );
        }
        Fault::Start(BadStart::AlreadyFinished(player)) => {
            return format!("Player {} has already finished in this position.", player.number());
        }
        Fault::NotATurn(why) => not_a_turn(why),
        Fault::Illegal(why) => return illegal(why, rules),
        _ => "That cannot be read.",
    };
    fixed.into()
}

fn speech(speech: &Speech, scene: &Scene) -> String {
    let told =
        |trails: &[Trail]| trails.iter().map(|trail| format!(" {}", told_turn(trail, scene))).collect::<String>();
    match speech {
        Speech::Turn(trail) => told_turn(trail, scene),
        Speech::Selected { hole, moves } => format!("Selected {hole}: {}.", count(*moves, "move")),
        Speech::Deselected => "No piece is selected.".into(),
        Speech::TakenBack(trails) => format!("Taken back.{}", told(trails)),
        Speech::Viewing { last: None, .. } => "The start of the game.".into(),
        Speech::Viewing { shown, all, last } => format!("Turn {shown} of {all}.{}", told(last.as_slice())),
        Speech::SecondsLeft(seconds) => format!("{} left.", count(*seconds as usize, "second")),
        Speech::Message(said) => message(said, scene).unwrap_or_default(),
    }
}

fn told_turn(trail: &Trail, scene: &Scene) -> String {
    let who = name(scene.who(trail.player));
    match trail.turn {
        Turn::Move(mv) if mv.is_step() => format!("{who}: step from {} to {}.", mv.from, mv.to),
        Turn::Move(mv) => format!("{who}: {} from {} to {}.", count(trail.jumps(), "jump"), mv.from, mv.to),
        Turn::Pass => message(&Message::Passed(trail.player), scene).unwrap_or_default(),
        Turn::Timeout if scene.rules.on_timeout == OnTimeout::Skip => {
            message(&Message::TimedOut(trail.player), scene).unwrap_or_default()
        }
        Turn::Timeout | Turn::Agreement | Turn::Resign(_) => String::new(),
    }
}

fn colour(colour: Colour) -> &'static str {
    ["red circle", "yellow triangle", "green square", "blue diamond", "violet star", "orange cross"][colour.index()]
}

fn layout_name(layout: Layout) -> &'static str {
    match layout {
        Layout::Leaflet2 => "Long game for two",
        Layout::Leaflet3 => "Long game for three",
        Layout::Leaflet6 => "Six players",
        Layout::Classic2 => "Short game for two",
        Layout::Classic3 => "Short game for three",
        Layout::Classic4 => "Four players",
        Layout::Free(_) => "Own position",
    }
}

fn setting_name(setting: Setting) -> &'static str {
    match setting {
        Setting::Layout => "Set-up",
        Setting::Targets => "Targets",
        Setting::LastTurn => "Last turn",
        Setting::Block => "Block",
        Setting::Stall => "Mutual blockade",
        Setting::Clock => "Turn clock",
        Setting::OnTimeout => "When time runs out",
        Setting::Advance => "Mandatory advance",
        Setting::Dawdle => "No dawdling",
        _ => house_rule(setting).name,
    }
}

fn choice(setting: Setting, rules: &Rules) -> Option<&'static str> {
    Some(match setting {
        Setting::Layout => layout_name(rules.layout),
        Setting::Targets => match rules.targets {
            Targets::Own => "Each colour its own",
            Targets::Any => "Any of the player's",
        },
        Setting::LastTurn if rules.last_turn => "On",
        Setting::LastTurn => "Off",
        Setting::Block => match rules.block {
            BlockRule::Blocked => "The blocked player wins",
            BlockRule::Blocker => "The blocker wins",
            BlockRule::Off => "Play goes on",
        },
        Setting::OnTimeout => match rules.on_timeout {
            OnTimeout::Skip => "The turn is lost",
            OnTimeout::Lose => "The game is lost",
        },
        _ => return None,
    })
}

fn house_rule(rule: Setting) -> HouseText {
    let (name, meaning) = match rule {
        Setting::Jumps => ("Long jumps", "Jump over a piece at any distance, and land as far behind it."),
        Setting::Corners => ("Closed corners", "A piece may stop in no corner but its own home and target."),
        Setting::Places => ("Play on for places", "After the first finish, the others play for the next places."),
        _ => (rule.tag(), ""),
    };
    HouseText { name, meaning }
}

pub fn meaning(setting: Setting, rules: &Rules) -> String {
    let fixed = match setting {
        Setting::Layout => layout_name(rules.layout),
        Setting::Targets => match rules.targets {
            Targets::Own => "Each piece must reach the corner opposite its colour's home.",
            Targets::Any => "A player's pieces are all alike, and may finish in any of that player's target corners.",
        },
        Setting::LastTurn if rules.last_turn => {
            "When someone finishes, later players of that round who are one move short still get it, and can draw."
        }
        Setting::LastTurn => "The game ends the moment someone finishes.",
        Setting::Block => match rules.block {
            BlockRule::Blocked => {
                "If only your rivals' pieces stop you finishing, you win. The leaflet in the wooden set lets the blocker \
                 win, but that rewards spoiling."
            }
            BlockRule::Blocker => {
                "The rival who blocks a player's target wins, as the leaflet in the wooden set has it. This rewards \
                 leaving a piece at home."
            }
            BlockRule::Off => "A block decides nothing. (The leaflet in the wooden set lets the blocker win.)",
        },
        Setting::Stall if rules.stall == 0 => "Off: the game goes on even if nobody makes progress.",
        Setting::Stall => {
            let rounds = count(rules.stall.into(), "round");
            return format!("A draw after {rounds} in which nobody makes progress, unless a wall shuts somebody out.");
        }
        Setting::Clock if rules.clock == 0 => "Off: think as long as you like. Usual limits are 60 and 120 seconds.",
        Setting::Clock => return format!("{} seconds for each turn.", rules.clock),
        Setting::OnTimeout => match rules.on_timeout {
            OnTimeout::Skip => "A player who runs out of time misses that turn.",
            OnTimeout::Lose => "A player who runs out of time loses. For two players only.",
        },
        Setting::Advance if rules.advance == 0 => "Off: a piece may always move sideways or back.",
        Setting::Advance => {
            return format!(
                "After round {}, only moves towards the target are allowed, if there is one.",
                rules.advance
            );
        }
        Setting::Dawdle if rules.dawdle == 0 => "Off: you may shuffle pieces at home as long as you like.",
        Setting::Dawdle => {
            return format!(
                "At most {} in a row inside your home without progress.",
                count(rules.dawdle.into(), "move")
            );
        }
        _ => house_rule(setting).meaning,
    };
    fixed.into()
}

fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Easy",
        Grade::Medium => "Medium",
        Grade::Hard => "Hard",
    }
}

fn puzzle_task(kind: PuzzleKind, goal: usize) -> String {
    let steps = count(goal, "step");
    match kind {
        PuzzleKind::Chain => {
            format!("Find the best move: it takes one of your lit pieces {steps} nearer to its corner.")
        }
        PuzzleKind::Finish => format!("Bring all your pieces in with {}. The others stand still.", count(goal, "move")),
        PuzzleKind::Spoil => {
            format!("The dots show your rival's next chain. Spoil it, so that they gain {steps} at most.")
        }
    }
}

fn lesson_title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Goal => "The goal",
        Lesson::Step => "A step",
        Lesson::Jump => "A jump",
        Lesson::Chain => "A chain",
        Lesson::StoppingEarly => "Stopping early",
        Lesson::NotAllowed => "What is not allowed",
        Lesson::Ladder => "A ladder",
        Lesson::Stragglers => "Leave nobody behind",
        Lesson::LongJump => "Long jumps",
    }
}

/// The others are fetched while this one is played.
const FIRST_LESSON: LessonText = LessonText {
    task: "Be first to fill the corner across the board. Nine are in: pick the last piece, then the empty \
                 hole.",
    done: "All ten are in. That is how a game is won.",
    wrong: "Nearly! The piece just below the corner should go into its one empty hole.",
};

fn lesson(lesson: Lesson) -> LessonText {
    match lesson {
        Lesson::Goal => FIRST_LESSON,
        Lesson::Step => LessonText {
            task: "A piece can step to any empty hole next to it. Step to the flag.",
            done: "Good. A step goes in any of six directions, even back.",
            wrong: "That is a step too, but the flag is in another hole.",
        },
        Lesson::Jump => LessonText {
            task: "A piece can jump over a neighbour, anybody's, into the empty hole behind it. Jump to the flag.",
            done: "The piece that you jumped stays where it is. Nothing is ever captured.",
            wrong: "That was a step. Choose the glowing hole right behind the other piece.",
        },
        Lesson::Chain => LessonText {
            task: "After a jump you may jump again, in any direction. Pick the lowest piece and go straight to the \
                 flag.",
            done: "Three jumps in one turn! Long chains are what wins the race.",
            wrong: "You can get further in one turn: pick the lowest piece, then the flag itself.",
        },
        Lesson::StoppingEarly => LessonText {
            task: "You never have to jump on. This chain turns back, so stop at its top, by the flag.",
            done: "Just so. You may stop after any jump.",
            wrong: "That is allowed, but the flag is nearer to your corner.",
        },
        Lesson::NotAllowed => LessonText {
            task: "You may not jump two pieces at once, or add a jump to a step. Only one of your pieces can reach \
                 the flag: which?",
            done: "Right: one piece at a time, and jumps alone.",
            wrong: "That move does not reach the flag. Pick each piece and see which holes glow.",
        },
        Lesson::Ladder => LessonText {
            task: "Pieces with gaps between them make a ladder. This one lacks a rung: step the left piece into \
                 place, then climb to the flag.",
            done: "One step bought four jumps. Build ladders, and use your rival's.",
            wrong: "Not yet. First move the left piece one hole to the right, then jump with the lowest.",
        },
        Lesson::Stragglers => LessonText {
            task: "The rival is filling your home. A piece left there gets walled in, and can cost you the game. \
                 Bring yours out.",
            done: "Keep your pieces together and they will help each other along. You are ready to play!",
            wrong: "The front pieces can wait. Jump the one at the very bottom right out of home.",
        },
        Lesson::LongJump => LessonText {
            task: "By this rule you may jump a piece from afar, and land as far behind it. Reach the flag in one move.",
            done: "A long jump, then a short one. All the other holes on the way must be empty.",
            wrong: "Pick your piece, then the flag itself: it jumps the far piece first, and then the other.",
        },
    }
}

pub fn chapter(chapter: Chapter) -> ChapterText {
    match chapter {
        Chapter::Summary => ChapterText {
            title: "In five lines",
            paragraphs: &[
                "1. Race your pieces to the corner across the board. The first to get them all there wins.",
                "2. On your turn, move one piece: either a step to a neighbouring hole, or a jump.",
                "3. A jump goes over one neighbour, anybody's, into the empty hole behind it.",
                "4. You may go on jumping in any direction, and stop when you like. Nothing is captured.",
                "5. Bring your last pieces out early, or they will be walled in at home.",
            ],
        },
        Chapter::Equipment => ChapterText {
            title: "Equipment",
            paragraphs: &[
                "The board is round, with a star of 121 holes: a hexagon of 61 and six corners of 10. There are \
                 60 pieces, ten in each of six colours. ",
                "The corner where a colour starts is its home, and the corner opposite is its target.",
            ],
        },
        Chapter::FullGames => ChapterText {
            title: "The full set-ups",
            paragraphs: &[
                "Two players take three neighbouring colours each, three players take two, and six take one. \
                 Turns go clockwise; one turn for everybody is a round.",
                "Every colour has its own target. Or agree beforehand that a player's pieces are all alike, and may \
                 fill any of that player's targets.",
            ],
        },
        Chapter::ShortGames => {
            ChapterText { title: "Short games", paragraphs: &["Two, three or four players take ten pieces each."] }
        }
        Chapter::Moves => ChapterText {
            title: "Steps and jumps",
            paragraphs: &[
                "A step goes to a neighbouring empty hole, in any of six directions. A jump goes over one \
                 neighbouring piece into the empty hole right behind it.",
                "More jumps may follow, and the chain may turn. You may stop after any jump, but not where you \
                 began. Nobody has to jump. A piece may enter, stop in and leave any corner.",
            ],
        },
        Chapter::NotAllowed => ChapterText {
            title: "What is not allowed",
            paragraphs: &[
                "No jump passes two pieces or an empty hole, and one turn never has both a step and a jump. A \
                 player with no move at all passes; nobody else may.",
            ],
        },
        Chapter::Finish => ChapterText {
            title: "The finish",
            paragraphs: &[
                "A player whose pieces all stand on their targets wins. Later players of that round who are one \
                 move short still get that move, and all who finish share a draw. Or agree beforehand that the \
                 game ends at once.",
                "All the players may agree a draw at any time. In a game of two, a player may resign.",
            ],
        },
        Chapter::Block => ChapterText {
            title: "A block",
            paragraphs: &[
                "You are held up when rivals are your only obstacle: every target hole that you still need is \
                 taken or walled off by them; your other pieces wait in the hexagon with no move that advances; \
                 and your last five turns made no progress. A piece walled in at home blocks like any other.",
                "The player who is held up wins, and several share a draw. The original leaflet lets the blocker be \
                 declared the winner, but that rewards leaving a piece at home. You may agree to play so, or to play on.",
            ],
        },
        Chapter::Stall => ChapterText {
            title: "Mutual blockade",
            paragraphs: &[
                "A piece's distance is the number of steps to the tip of its target. You make progress when the \
                 sum of your distances falls below its lowest so far. It is a draw when nobody has made progress for 30 \
                 rounds, or for as many as you have agreed.",
                "A wall is not mutual. If at that moment every way into your targets is shut, and none of your pieces \
                 is at home, you count as held up.",
            ],
        },
        Chapter::ByAgreement => ChapterText {
            title: "Rules by agreement",
            paragraphs: &[
                "Each holds only if you agree on it. Turn clock: usually 60 or 120 seconds. Whoever runs out loses \
                 the turn or, if two players agree so, the game.",
                "Mandatory advance: after 15 rounds, every move must bring its piece nearer to the target, as in \
                 the picture, unless no move can.",
                "No dawdling: after three moves in a row that begin and end in your home and make no progress, a \
                 fourth is not allowed, unless you have no other.",
            ],
        },
        Chapter::HouseRules => ChapterText {
            title: "House rules",
            paragraphs: &[
                "Many families add some of these. Long jumps: jump over a piece at any \
                 distance along a line, and land as far behind it. The other holes on the way must be empty.",
                "Closed corners: a move may end in a corner only if that is the piece's home or target. A chain may \
                 still pass through the others.",
                "Fewer pieces: a player starts with 6 or 3 of each colour, nearest the tip, and may finish anywhere \
                 in the target. It makes a quick game, or gives a child a start.",
                "Play on for places: a finisher takes the next place and leaves their pieces standing, until one \
                 player is left. Those who finish in the same round share a place. A block or a draw ends the game \
                 for all.",
            ],
        },
    }
}

pub static PAGES: Pages = Pages {
    loader: LoaderWords {
        play: "Play",
        taste: "Play: it takes a minute",
        failed: "The game did not load.",
        needs_wasm: "The game needs a browser with WebAssembly.",
    },
    play: PlayWords {
        title: "Star Halma: Chinese checkers",
        short_name: "Star Halma",
        description: "Chinese checkers on the 121-hole star, with friends or against the computer.",
        footer: "Star Halma is Chinese checkers on the 121-hole star. Your games stay on this device.",
        rules: "Rules to print",
        shops: "For shops",
        from_disk: "This page works only on a web site. To play from your computer, open",
        needs_script: "The game needs JavaScript. The rules can be read without it.",
    },
    nav: NavWords { play: "Play", demo: "Demo shop", builder: "Snippet builder", guide: "Guide for shops" },
    fields: FieldWords {
        your_shop: "Your shop",
        buy_url: "Buy link",
        buy_label: "Words on the button",
        buy_image: "The product's picture (its address)",
        buy_text: "A line about the product",
        buy_text_example: "A beech board and 60 glass marbles",
        the_game: "The game",
        opponent: "Opponent",
        house_choices: |rule| match rule {
            Setting::Jumps => ["No: over a neighbour only", "Yes: from any distance"],
            Setting::Corners => ["No: stop in any corner", "Yes: not in a rival's"],
            Setting::Places => ["No: to the first finish", "Yes, among three or more"],
            _ => ["", ""],
        },
        keeps_up: "At the visitor's level",
        pieces: "Pieces of each colour",
        pieces_for_all: |count| match count {
            3 => "3 for everybody",
            6 => "6 for everybody",
            _ => "10 for everybody",
        },
        pieces_for_visitor: |count| {
            if count == 3 { "3 for the visitor, 10 for rivals" } else { "6 for the visitor, 10 for rivals" }
        },
        opens_with: "Opens with",
        a_game: "A game",
        the_taster: "A one-minute taster",
        the_lessons: "The lessons",
        poster: "The picture of the set stays",
        until_pressed: "Until a visitor presses it",
        until_loaded: "Until the game has loaded",
        as_the_page: "As the page",
        zero_is_off: "0 is off",
        colours: "Colours",
        buttons: "Buttons",
        wood: "Wood",
        piece: "Piece",
    },
    builder: BuilderWords {
        title: "Star Halma: snippet builder",
        intro: "Choose how the game looks on your product page, try it, and copy the code.",
        where_to_paste: "Where to paste it",
        your_files: "Your files",
        folder: "The folder where you uploaded the files",
        check_folder: "Check the folder",
        try_link: "Try the link",
        preview: "Preview",
        code: "The code to paste",
        copy_code: "Copy the code",
        copied: "Copied",
        iframe: "If your platform allows only an iframe",
        iframe_note: "The buy link must then lead to the site that shows the frame. A frame cannot see your page's \
                 language, so it speaks English unless you choose another above. On Wix, use the code above instead.",
        copy_iframe: "Copy the iframe",
        remarks: RemarkWords {
            no_folder: "Give the address of the folder where you uploaded the files.",
            bad_folder: "The address of the unpacked folder must start with https://, or with / if it is on the shop's own site.",
            local_folder: "This address is on your own computer, where visitors cannot reach it. Upload the folder and \
                 give its address.",
            bad_address: "The address must start with https://, or with / if it is on the shop's own site.",
            bad_number: "Give 0, or a whole number from {least} to {most}.",
            mend: "Fix “{field}” to get the code.",
            needs_whole: "For an iframe, “{field}” must be a whole address, starting with https://.",
            needs_link: "This shows only when there is a buy link.",
            tried_on_shop: "This link works only on your shop's own page, so try it there.",
            no_game: "The game is not in this folder. Check the address: the folder must hold star-halma.js.",
            checking: "Checking…",
            all_there: "All the files are in place, and any site can use them.",
            this_site_only: "All the files are in place. A shop on this same site can use them. For a shop on another, \
                 the host must send the header “Access-Control-Allow-Origin: *”.",
            no_answer: "Nothing answers at this address. Check its spelling.",
            no_cors: "The host does not let other sites read this folder. Either the address is wrong, or the host \
                 must send the header “Access-Control-Allow-Origin: *”. A shop on the same site needs no \
                 header: open builder.html in the folder itself, and check there.",
            insecure: "A shop on https cannot use files on http. Give an address that starts with https://.",
            missing: "These files are missing: {files}. Upload the whole folder again.",
            damaged: "These files are damaged or cut short: {files}. Upload them again, as binary files.",
            wrong_type: "The host does not serve these files as JavaScript: {files}. Ask it to send .js files as \
                 text/javascript.",
        },
    },
    demo: DemoWords {
        title: "Star Halma: a demonstration shop",
        notice: "This is a demonstration. The shop, the set and its price are made up, and nothing can be bought \
                 here.",
        picture: "A round wooden board with sixty glass marbles in six colours",
        crumbs: "Board games / Classics in wood",
        product: "Star Halma, a wooden set",
        price: "€39",
        description: "Chinese checkers on a turned beech board. The rules take two minutes to learn, and one good \
                 chain of jumps can carry a marble across the whole star.",
        printed_rules: "Printed rules in the box",
        add: "Add to cart",
        play_first: "Play it first",
        try_it: "Try it before you buy",
        buy_label: "Add the set to the cart: €39",
        buy_text: "€39 for the same game in beech and glass",
        for_owner: "For the shop's owner",
        for_owner_text: "The game above is two pasted lines. It loads only when a visitor scrolls near it, needs no \
                 account, sets no cookie and calls no other site. Its buy button is your own link, or a call to \
                 your own cart, as here.",
        make_yours: "Make your two lines",
        in_cart: "In the demonstration cart:",
        features: &["For 2, 3, 4 or 6 players", "A 32 cm board with 121 holes", "60 glass marbles and a linen bag"],
    },
    rules_title: "Star Halma: the rules",
    print: "Print",
    guide_title: "Star Halma: guide for shops",
};
