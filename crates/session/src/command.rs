//! What goes into a table.

use halma_core::Record;
use halma_protocol::Reply;

use crate::{
    game::Failure,
    intent::Intent,
    learning::Activity,
    message::Message,
    options::Options,
    preferences::Preference,
    seat::{Seat, Seats},
    seating::Seating,
    setup::Setup,
    study::Study,
};

/// What a person, the page, a timer or the computer wants of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// For the session on the board.
    Play(Intent),
    /// A button under a message.
    Take(Action),
    /// The board has come into sight or gone out of it: behind a sheet, off the screen, or in a hidden tab.
    InSight(bool),

    /// Puts a record on the board, with the attributes' seats. The game that was there stays on the shelf.
    Start(Box<Record>),
    /// A game as the attributes ask for it.
    NewGame,
    /// The one in the page's address.
    OpenLink(String),
    /// Takes up the turns that another tab has added to this game.
    Refresh,

    Open(Activity),
    /// From a lesson, a puzzle or solitaire back to the game.
    Leave,
    /// The list of puzzles is wanted.
    NeedPuzzles,
    /// Its file did not load.
    PuzzlesFailed,

    /// The computer is at work on the question with this id.
    Progress(u32),
    Answer(u32, Reply),
    ComputerFailed(Failure),

    Configure(Options),
    Prefer(Preference),
    /// Shows a message until it is dismissed.
    Alert(Message),
}

/// What the first move never needs of a table. These are apart from [`Command`], so that their code is downloaded with the sheets'.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// As the new-game form asks, with a name for each seat. Both are remembered.
    SetUp(Setup, Box<[String; 6]>),
    /// Changes who plays in the game on the board.
    Reseat(Box<Seating>),
    /// These take the id of a saved game.
    Resume(String),
    Replay(String),
    Delete(String),
    /// With the text that the save had.
    Undelete(String, String),
    /// A record, a link or a file of all games that was pasted, dropped or chosen.
    Import(Vec<u8>),
    /// Names what is doubtful in the text of the record that is on the board.
    Check(String),
    /// The file that [`Output::FetchPuzzles`](crate::Output::FetchPuzzles) asked for.
    Puzzles(Vec<u8>),
    /// These follow a game's end or a look back, and the table asks for them by [`Output::Run`](crate::Output::Run).
    Rate,
    Rematch(Seats),
    PlayOn,
    PlayForPlaces,
    Study(Study),
}

impl From<Intent> for Command {
    fn from(intent: Intent) -> Command {
        Command::Play(intent)
    }
}

/// The ways in that the first screen offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuickStart {
    Computer,
    Together,
    Friend,
    Learn,
}

impl QuickStart {
    pub const ALL: [QuickStart; 4] =
        [QuickStart::Computer, QuickStart::Together, QuickStart::Friend, QuickStart::Learn];
}

/// What can be done about a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Dismiss(Box<Message>),
    /// Opens as much of a bad record as is sound.
    OpenSoundPart(Box<Record>),
    OpenRescued(Box<Record>),
    RetryComputer,
    RetryPuzzles,
    Quick(QuickStart),
    CopyLink,
    SendLink,
    SendAgain,
    /// These two open a sheet.
    GiveName,
    OpenReply,
    Accept,
    Decline,
    Pass,
    Redo,
    Resume,
    FinishForMe,
    StopFinishing,
    BackToGame,
    /// The same in a lesson, a puzzle or solitaire, which have another way back to the game.
    BackToLastMove,
    /// A new game from the position that the board shows.
    PlayOn,
    /// After the first finish among three or more.
    PlayForPlaces,
    Rematch,
    /// A rematch after a loss, with this in the place of every rival.
    Easier(Seat),
    /// After the taster: the game that the attributes describe, or the taster once more.
    WholeGame,
    TasterAgain,
    Review,
    Explore,
    NextLesson,
    FirstGame,
    LongJumpLesson,
    /// After that lesson.
    LongJumpGame,
    BackFromLesson,
    NextPuzzle,
    StartOver,
    /// In solitaire, after starting over.
    ResumeAttempt,
    WatchSolution,
    TryYourself,
}
