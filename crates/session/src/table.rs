//! Everything that one element holds. This file routes commands and gathers outputs; its children do the rest.

mod abilities;
mod actions;
mod errands;
mod games;
mod heading;
mod learning;
mod line;
mod messages;
mod rating;
mod settings;
mod studies;

pub use abilities::Abilities;
use halma_core::{IllegalMove, Turn, WrittenTurn};
pub use heading::{Caption, Status};

use self::{learning::Learning, line::Line, studies::Studies};
use crate::{
    command::{Command, Errand},
    game::Session,
    intent::Intent,
    learning::Activity,
    library::{Keeper, Shelf},
    message::Message,
    options::{Options, Start},
    output::{Event, Outbox, Output, Speech},
    preferences::Preferences,
    study::Study,
    time::Now,
};

pub struct Table {
    /// It waits while a lesson, a puzzle, solitaire or a study has the board.
    game: Session,
    learning: Learning,
    studies: Studies,
    keeper: Keeper,
    line: Line,
    options: Options,
    preferences: Preferences,
    outbox: Outbox,
    told: Told,
    /// The last text that could not be opened, to be mended rather than typed again.
    refused_text: String,
    in_sight: bool,
    now: Now,
}

/// What the page has been told already, and is not told twice.
struct Told {
    messages: Vec<Message>,
    settings: Event,
}

impl Table {
    /// Resumes the game in `snapshot`, or the one that was left under these options, or sets up a new one. What the
    /// page must do about that comes with the outputs of the first command.
    pub fn open(options: Options, shelf: Shelf, snapshot: Option<&str>, seed: u64, now: Now) -> Table {
        let mut outbox = Outbox::default();
        let mut keeper = Keeper::new(shelf, seed);
        let restored = snapshot.and_then(|snapshot| keeper.restore(snapshot, &options.setup, now));
        let is_under_way = restored.as_ref().is_some_and(|game| !game.game().turns().is_empty());
        let mut table = Table {
            game: restored.unwrap_or_else(|| keeper.come_back(&options, now, &mut outbox)),
            learning: Learning::default(),
            studies: Studies::default(),
            keeper,
            line: Line::default(),
            preferences: Preferences::default(),
            outbox,
            told: Told { messages: Vec::new(), settings: Event::Settings { lang: options.lang, theme: options.theme } },
            options,
            refused_text: String::new(),
            in_sight: true,
            now,
        };
        table.read_preferences();
        table.report_faults(&[]);
        match (table.preferences.doing, table.options.start) {
            (Some(lesson @ Activity::Lesson(_)), Start::Learn) => table.open_activity(lesson),
            (Some(activity), Start::Play | Start::Taster) => table.open_activity(activity),
            // The taster is the page's offer of a game, and so does not displace one that was saved.
            (_, start) if is_under_way || start == Start::Taster => {}
            _ => table.open_start(),
        }
        table.learning.noted = table.learning.doing();
        table
    }

    pub fn handle(&mut self, command: Command, now: Now) -> Vec<Output> {
        self.now = now;
        match command {
            Command::Play(intent) => self.play(intent),
            Command::Take(action) => self.take(action),
            Command::InSight(in_sight) => self.set_in_sight(in_sight),
            Command::Start(record) => self.start_record(*record, self.options.setup.seats),
            Command::NewGame => self.new_game(),
            Command::OpenLink(link) => self.open_link(&link),
            Command::Refresh => self.refresh(),
            Command::Open(activity) => self.open_activity(activity),
            Command::Leave => self.leave(),
            Command::NeedPuzzles => self.need_puzzles(),
            Command::PuzzlesFailed => self.miss_puzzles(),
            Command::Progress(id) if self.line.is_current(id) => {
                self.session_mut().take_sign_of_life();
                self.play(Intent::Tick);
            }
            Command::Answer(id, reply) if self.is_studying() => self.ask_for(Errand::Study(Study::Answer(id, reply))),
            Command::Answer(id, reply) if self.line.is_current(id) => {
                self.line.forget();
                self.session_mut().take_reply(reply, now.steady);
            }
            Command::Progress(..) | Command::Answer(..) => {}
            Command::ComputerFailed(failure) => {
                self.session_mut().take_failure(failure);
                self.play(Intent::Tick);
            }
            Command::Configure(options) => self.configure(options),
            Command::Prefer(preference) => self.prefer(preference),
            Command::Alert(message) => self.outbox.alert(message),
        }
        self.settle()
    }

    fn play(&mut self, intent: Intent) {
        if self.is_studying() {
            return self.ask_for(Errand::Study(Study::Play(intent)));
        }
        let now = self.now.steady;
        if intent == Intent::Hint {
            self.learning.shown.extend(self.activity());
        }
        self.session_mut().handle(intent, now);
    }

    fn ask_for(&mut self, errand: Errand) {
        self.outbox.outputs.push(Output::Run(errand));
    }

    fn set_in_sight(&mut self, in_sight: bool) {
        let now = self.now.steady;
        self.in_sight = in_sight;
        self.session_mut().set_in_sight(in_sight, now);
    }

    /// Another session has come on the board.
    fn board_changed(&mut self) {
        self.line.forget();
        self.outbox.outputs.push(Output::Rearranged);
        self.set_in_sight(self.in_sight);
    }

    /// Saves what has changed, and gathers all that follows from it.
    fn settle(&mut self) -> Vec<Output> {
        self.keeper.autosave(&self.game, self.now, &mut self.outbox);
        if !self.keeper.shelf.fails_to_keep(self.keeper.id()) {
            self.outbox.withdraw(|alert| *alert == Message::NotSaving);
        }
        self.note_progress();
        let settings = self.settings();

        let mut outputs = std::mem::take(&mut self.outbox.outputs);
        outputs.extend(self.session_mut().take_outputs());
        if outputs.iter().any(|output| matches!(output, Output::Emit(Event::End { .. }))) {
            outputs.push(Output::Run(Errand::Rate));
        }
        outputs.retain(|output| settings.sound || !matches!(output, Output::Sound(_)));

        let messages = self.messages();
        let is_news = |message: &&Message| message.is_read_aloud() && !self.told.messages.contains(message);
        outputs.extend(messages.iter().filter(is_news).map(|message| Output::Say(Speech::Message(message.clone()))));
        self.told.messages = messages;

        let settings = Event::Settings { lang: settings.lang, theme: settings.theme };
        if self.told.settings != settings {
            self.told.settings = settings.clone();
            outputs.push(Output::Emit(settings));
        }

        let session = self.learning.session().unwrap_or(&self.game);
        outputs.extend(self.line.follow(session));
        outputs.push(Output::WakeAt(session.wake_at()));
        outputs
    }

    /// What is on the board: the game, or an activity.
    pub fn session(&self) -> &Session {
        self.learning.session().unwrap_or(&self.game)
    }

    fn session_mut(&mut self) -> &mut Session {
        self.learning.session_mut().unwrap_or(&mut self.game)
    }

    /// The game, even while an activity has the board.
    pub fn game(&self) -> &Session {
        &self.game
    }

    /// The turn that the element's `play` would make.
    pub fn check(&self, written: &WrittenTurn) -> Result<Turn, IllegalMove> {
        let turn = self.session().in_play().check_written(written)?;
        let is_closed = self.session().verdict().is_some() || self.session().is_closed();
        if is_closed { Err(IllegalMove::GameOver) } else { Ok(turn) }
    }
}
