use halma_art::{Look, Symbols};
use halma_core::{
    Colour, Hole, IllegalMove, Layout, NotATurn, Player, Reason, Rules, Setting, Turn,
    record::{Doubt, Fault},
};
use halma_protocol::{Grade, PuzzleKind};
use halma_session::{
    Action, Caption, Cast, Level, Message, QuickStart, Seat, Speech, Status, Who,
    game::{Ending, Racer, Trail},
    library::Tally,
    preferences::Theme,
    study::{Misfit, Opinion, Retry},
};

/// The game that a sentence is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub cast: Cast,
    pub rules: Rules,
}

impl Scene {
    /// Whether the one person at this screen is the only rival of `player`.
    pub(crate) fn is_your_rival(&self, player: Player) -> bool {
        self.cast.here.len() == 1 && self.cast.players.without(player) == self.cast.here
    }

    pub(crate) fn who(&self, player: Player) -> Who<'_> {
        self.cast.who(player)
    }
}

pub struct LessonText {
    pub task: &'static str,
    pub done: &'static str,
    pub wrong: &'static str,
}

pub struct ChapterText {
    pub title: &'static str,
    pub paragraphs: &'static [&'static str],
}

/// A house rule on a form.
#[derive(Clone, Copy)]
pub struct HouseText {
    pub name: &'static str,
    pub meaning: &'static str,
}

/// A line of the list of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub keys: &'static str,
    pub does: &'static str,
}

/// All that the game says in one language.
pub struct Texts {
    /// The language's own name for itself.
    pub language_name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// "a, b and c".
    pub list: fn(&[String]) -> String,

    // The game.
    pub name: fn(Who) -> String,
    pub status: fn(Status, &Scene) -> String,
    pub reason: fn(Reason) -> &'static str,
    pub caption: fn(Caption, &Scene) -> String,
    /// Every message but the [`late`] ones. It names no hole: [`Narrator`](crate::Narrator) adds those where they are wanted.
    pub message: fn(&Message, &Scene) -> Option<String>,
    pub action: fn(&Action) -> String,
    /// The small line under a way in, given how many minutes it takes.
    pub quick_start: fn(QuickStart, usize) -> String,
    pub progress: fn(&Racer) -> String,
    /// From 1.
    pub place: fn(usize) -> String,
    pub level: fn(Level) -> String,

    // Faults.
    pub illegal: fn(IllegalMove, &Rules) -> String,
    pub not_a_turn: fn(NotATurn) -> &'static str,

    // For a screen reader.
    pub speech: fn(&Speech, &Scene) -> String,
    /// A turn with its holes. Nothing for one that ends the game, as the result says it.
    pub told_turn: fn(&Trail, &Scene) -> String,
    pub colour: fn(Colour) -> &'static str,
    pub target_of: fn(Colour) -> String,
    pub empty_hole: &'static str,
    pub your_piece: &'static str,
    pub by_step: &'static str,
    pub by_jump: &'static str,
    pub flagged: &'static str,
    pub board: &'static str,
    pub board_help: &'static str,
    pub messages: &'static str,
    pub more_messages: &'static str,
    pub players: &'static str,
    pub leading: &'static str,
    pub race: &'static str,

    // Controls.
    pub undo: &'static str,
    pub redo: &'static str,
    pub hint: &'static str,
    pub moves: &'static str,
    pub new_game: &'static str,
    pub menu: &'static str,
    pub close: &'static str,
    pub cancel: &'static str,
    pub retry: &'static str,
    pub start_clock: &'static str,
    pub pause: &'static str,
    pub resume: &'static str,
    pub time_left: &'static str,
    pub expand: &'static str,
    pub collapse: &'static str,
    pub stop: &'static str,
    pub no_moves_yet: &'static str,
    pub type_a_move: &'static str,
    pub play_typed: &'static str,
    pub back_to_game: &'static str,
    pub show_me: &'static str,
    pub start_over: &'static str,
    pub skip: &'static str,
    pub buy: &'static str,
    pub loading: &'static str,
    pub part_not_loaded: &'static str,

    // The menu and the small sheets.
    pub who_plays: &'static str,
    pub offer_draw: &'static str,
    pub resign: &'static str,
    pub copy_link: &'static str,
    pub link: &'static str,
    pub open_game: &'static str,
    pub keyboard: &'static str,

    // My games.
    pub my_games: &'static str,

    // Learning.
    pub how_to_play: &'static str,
    pub rules: &'static str,
    pub puzzles: &'static str,
    pub daily_puzzle: &'static str,
    pub solitaire: &'static str,

    // The two studies.
    pub review: &'static str,
    pub explore: &'static str,
}

/// What is wrong with a record.
pub struct FaultTexts {
    pub fault: fn(Fault, &Rules) -> String,
    pub doubt: fn(Doubt) -> String,
    /// The line, the word as typed, and why.
    pub fault_at: fn(usize, &str, &str) -> String,
}

/// The pattern of the messages that come only from a sheet or a puzzle, or well into a game or the lessons. Their words are in [`SheetTexts`].
macro_rules! late {
    () => {
        Message::DrawDeclined(_)
            | Message::BadRecord(_)
            | Message::NoNewMove
            | Message::Restored(_)
            | Message::BadBackup
            | Message::Doubtful(_)
            | Message::NothingToOpen
            | Message::Replaying
            | Message::TooLong
            | Message::DrawOffered { .. }
            | Message::DrawPondered(_)
            | Message::LastTurn { .. }
            | Message::LastChance { .. }
            | Message::BlockSoon { .. }
            | Message::ShutOut { .. }
            | Message::Intruders(_)
            | Message::Stragglers(_)
            | Message::WalledIn(_)
            | Message::StallSoon { .. }
            | Message::AdvanceSoon
            | Message::AdvanceNow
            | Message::IdleMovesLeft(_)
            | Message::Placed { .. }
            | Message::Forked
            | Message::Diverged
            | Message::Away
            | Message::AwaitingReply
            | Message::MustPass(_)
            | Message::Passed(_)
            | Message::NewColours
            | Message::ClearRun
            | Message::Finishing
            | Message::LookingBack
            | Message::Result(_)
            | Message::SolitaireDone { .. }
            | Message::SolitaireSolution
            | Message::LessonTask(_)
            | Message::LessonDone(_)
            | Message::WrongTry(_)
            | Message::PuzzleTask { .. }
            | Message::PuzzleSolved
            | Message::SolitaireTask { .. }
            | Message::StoppedShort
            | Message::Unspoilt { .. }
            | Message::DailySolved(_)
            | Message::PuzzleCopied
            | Message::SendOn(_)
    };
}
pub(crate) use late;

/// What only the sheets, the move list and the keys that read out say. It is apart, so that it is downloaded with their code.
pub struct SheetTexts {
    /// The [`late`] messages, and no others.
    pub message: fn(&Message, &Scene) -> Option<String>,
    /// The headline of the card at a game's end.
    pub cheer: fn(&Ending) -> &'static str,
    pub own_level: fn(Level) -> String,
    pub series: fn(&str) -> String,
    /// A piece, and the list of its destinations if it has any.
    pub moves_of: fn(Hole, Option<String>) -> String,
    pub standing_of: fn(&Racer, &Scene) -> String,
    /// In the move list.
    pub turn: fn(Turn) -> String,
    /// In a form, where a setting goes by its name on the screen.
    pub bad_value: fn(Setting) -> String,

    // Controls.
    pub to_start: &'static str,
    pub previous_turn: &'static str,
    pub next_turn: &'static str,
    pub to_end: &'static str,
    pub autoplay: &'static str,

    // The menu and the small sheets.
    pub this_game: &'static str,
    pub learn: &'static str,
    pub more: &'static str,
    pub friend_game: &'static str,
    pub draw_question: &'static str,
    pub offers_draw: fn(Who) -> String,
    pub resign_question: &'static str,
    pub resigns: fn(Who) -> String,
    pub link_copied: &'static str,
    pub link_by_hand: &'static str,
    pub save_file: &'static str,
    pub save_picture: &'static str,
    pub open_help: &'static str,
    pub choose_file: &'static str,
    pub open: &'static str,
    pub keys: &'static [Key],

    // Settings.
    pub settings: &'static str,
    pub language: &'static str,
    pub theme: &'static str,
    pub theme_name: fn(Theme) -> &'static str,
    pub look: &'static str,
    pub look_name: fn(Look) -> &'static str,
    pub symbols: &'static str,
    pub symbols_name: fn(Symbols) -> &'static str,
    pub sound: &'static str,
    pub turn_board: &'static str,
    pub show_names: &'static str,

    // The new-game form.
    pub layout_name: fn(Layout) -> &'static str,
    pub pieces_each: fn(usize) -> String,
    pub minutes: fn(usize) -> String,
    pub name_of: fn(Player) -> String,
    pub seat_of: fn(Player) -> String,
    pub seat_name: fn(Seat) -> String,
    pub more_rules: &'static str,
    pub setting_name: fn(Setting) -> &'static str,
    /// What a setting's number counts.
    pub unit: fn(Setting) -> Option<&'static str>,
    /// The name of a setting's value in these rules, if it is a word.
    pub choice: fn(Setting, &Rules) -> Option<&'static str>,
    pub house_rules: &'static str,
    pub house_rule: fn(Setting) -> HouseText,
    /// Above those that are in force, on the rules' sheet.
    pub house_rules_first: &'static str,
    pub fewer_pieces: &'static str,
    /// What fewer pieces are for, and the head start that they were measured to give.
    pub head_start: &'static str,
    /// Of each colour.
    pub piece_count: fn(usize) -> &'static str,
    pub pieces_of: fn(Player) -> String,
    /// Of each colour, for the players in their order.
    pub pieces_in_game: fn(&str) -> String,
    pub friend_seat: &'static str,
    pub nobody_here: &'static str,
    pub done: &'static str,
    pub start_game: &'static str,
    pub leaving_kept: &'static str,
    pub leaving_unsaved: &'static str,

    // My games.
    pub no_games: &'static str,
    pub unfinished: &'static str,
    pub finished: &'static str,
    pub unreadable: &'static str,
    pub turns: fn(usize) -> String,
    pub replay: &'static str,
    pub delete: &'static str,
    pub deleted: &'static str,
    pub undelete: &'static str,
    pub on_the_board: &'static str,
    pub by_link: &'static str,
    pub not_saved: &'static str,
    /// A game that was played on from another, after so many turns.
    pub branch: fn(usize) -> String,
    /// With the number of games that are not shown.
    pub show_more: fn(usize) -> String,
    /// Whether the browser has promised to keep the games.
    pub keeping: fn(bool) -> &'static str,
    pub save_all: &'static str,
    pub restore_all: &'static str,
    pub against_computer: &'static str,
    /// Under the player's level, which so many games have moved.
    pub level_help: fn(usize) -> String,
    pub tally: fn(&Tally) -> String,

    // Learning.
    pub rules_in_force: &'static str,
    pub printable_rules: &'static str,
    pub puzzle_group: fn(Grade) -> &'static str,
    /// A puzzle's number, and whether it is solved.
    pub puzzle: fn(usize, bool) -> String,
    pub puzzle_kind: fn(PuzzleKind) -> &'static str,
    /// Whether today's is solved, and on how many days in a row one was.
    pub streak: fn(bool, usize) -> String,
    pub next_puzzle: &'static str,
    pub solved_of: fn(usize, usize) -> String,

    // A game's end.
    pub podium: &'static str,

    pub study: StudyTexts,
}

/// What the coach and the board to explore on say.
pub struct StudyTexts {
    // The review's summary.
    pub working: &'static str,
    pub has_mistakes: &'static str,
    pub no_mistakes: &'static str,
    pub all_seen: &'static str,
    pub accuracy: &'static str,
    pub accuracy_help: &'static str,
    pub moments: &'static str,
    /// A line of that list.
    pub moment: fn(Opinion) -> &'static str,
    pub graph: &'static str,
    pub graph_unit: &'static str,
    /// What the graph spans.
    pub rounds: fn(u32) -> String,

    // One move.
    pub opinion: fn(Opinion) -> &'static str,
    /// It speaks of the marks on the board, and of nobody by name.
    pub why: fn(Opinion) -> String,
    /// From one percentage to another.
    pub chances: fn(u8, u8) -> String,
    pub moves_lost: fn(usize) -> String,
    pub no_move: &'static str,
    pub waiting: &'static str,
    pub your_try: &'static str,
    pub try_help: &'static str,
    /// A title and a sentence.
    pub retry: fn(Retry) -> [&'static str; 2],
    pub previous: &'static str,
    pub next: &'static str,
    pub try_again: &'static str,

    // Exploring.
    pub thinking: &'static str,
    /// Who leads, by about how many moves.
    pub standing: fn(Option<(Player, usize)>, &Scene) -> String,
    pub chances_to_win: &'static str,
    pub best_line: &'static str,
    pub branches: &'static str,
    pub explore_help: &'static str,
    pub step_back: &'static str,
    pub back_to_review: &'static str,
    pub share: &'static str,
    pub play_on: &'static str,

    // Setting pieces up.
    pub set_up: &'static str,
    pub set_up_help: &'static str,
    pub misfit: fn(Misfit) -> &'static str,
    pub palette: &'static str,
    pub reset: &'static str,
    pub remove: &'static str,
    pub pass_move: &'static str,
}
