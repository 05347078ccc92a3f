//! Puts a table's messages into words, in no language of its own.

use halma_art::paint;
use halma_core::{
    Colour, Corner, Hole, Holes, Pieces, Player, Reason,
    record::{RecordError, Warning},
};
use halma_session::{
    Caption, Message, Seat, Session, Speech, Status, Table, Who, game::race, mode::Exercise, preferences::Lang,
};

use crate::texts::{FaultTexts, Scene, SheetTexts, Texts};

/// The words for one game in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrator {
    lang: Lang,
    scene: Scene,
    /// Whether the holes show their names, so that it helps to write them.
    shows_names: bool,
    flag: Option<Hole>,
}

/// What a screen reader's user can ask to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadOut {
    Pieces,
    /// The selected piece's, or else those of the piece in this hole.
    MovesOf(Hole),
    Standing,
    LastMoves,
}

impl FaultTexts {
    /// The line, the word as typed, and why.
    pub fn record_error(&self, error: &RecordError) -> String {
        let rules = error.sound_part.as_ref().map(|part| *part.game().rules()).unwrap_or_default();
        let why = (self.fault)(error.fault, &rules);
        if error.word.is_empty() { why } else { (self.fault_at)(error.line, &error.word, &why) }
    }

    /// The line, the word as typed, and what it probably means.
    pub fn warning(&self, warning: &Warning) -> String {
        (self.fault_at)(warning.line, &warning.word, &(self.doubt)(warning.doubt))
    }
}

impl Narrator {
    pub fn of(table: &Table) -> Narrator {
        let session = table.session();
        Narrator {
            lang: table.settings().lang,
            scene: Scene { cast: session.cast(), rules: *session.game().rules() },
            shows_names: table.settings().names,
            flag: table.mode().downcast::<Exercise>().and_then(|exercise| exercise.task().flag()),
        }
    }

    /// For a game that is not on the board.
    pub fn of_game(game: &Session, lang: Lang) -> Narrator {
        let scene = Scene { cast: game.cast(), rules: *game.game().rules() };
        Narrator { lang, scene, shows_names: false, flag: None }
    }

    #[must_use]
    pub fn in_language(self, lang: Lang) -> Narrator {
        Narrator { lang, ..self }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn texts(&self) -> &'static Texts {
        crate::texts(self.lang)
    }

    pub fn sheets(&self) -> &'static SheetTexts {
        crate::sheets(self.lang)
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// On a player's card.
    pub fn name(&self, player: Player) -> String {
        (self.texts().name)(self.scene.cast.title(player))
    }

    /// All the players, as a game's title.
    pub fn names(&self) -> String {
        self.scene.cast.players.iter().map(|player| self.name(player)).collect::<Vec<_>>().join(" – ")
    }

    /// How many of each colour the players began with.
    pub fn pieces(&self, pieces: Pieces) -> String {
        let counts: Vec<_> = self.scene.cast.players.iter().map(|player| pieces.of(player).to_string()).collect();
        (self.sheets().pieces_in_game)(&(self.texts().list)(&counts))
    }

    pub fn status(&self, status: Status) -> String {
        (self.texts().status)(status, &self.scene)
    }

    pub fn caption(&self, caption: Caption) -> String {
        (self.texts().caption)(caption, &self.scene)
    }

    /// Under a result: the score of a series, or else the player's level.
    pub fn score(&self, table: &Table) -> Option<String> {
        let is_auto = table.session().lineup().seats.0.iter().any(|seat| matches!(seat, Seat::Auto(_)));
        // The rival in that seat changes from game to game, so a score would be of nobody.
        self.series(table.session())
            .filter(|_| !is_auto)
            .or_else(|| table.level_after_game().map(self.sheets().own_level))
    }

    /// The score of a series, once it has had a rematch.
    pub fn series(&self, session: &Session) -> Option<String> {
        let series = Some(session.lineup().series).filter(|series| series.is_rematch())?;
        let score = |player| format!("{} — {}", self.name(player), series.score(session.game(), player));
        let has_won = |&player: &Player| session.players().len() == 2 || series.score(session.game(), player) > 0;
        let scores: Vec<_> = session.players().iter().filter(has_won).map(score).collect();
        (!scores.is_empty()).then(|| (self.sheets().series)(&scores.join(", ")))
    }

    /// As it is written by the board. Only code that is fetched later may call this: it brings all the sheets' words.
    pub fn message(&self, message: &Message) -> String {
        self.message_from(message, Some(self.sheets())).unwrap_or_default()
    }

    /// The same, unless its words are among the `sheets`' and those are not here yet.
    pub fn message_from(&self, message: &Message, sheets: Option<&SheetTexts>) -> Option<String> {
        self.sentence(message, sheets, self.shows_names)
    }

    fn sentence(&self, message: &Message, sheets: Option<&SheetTexts>, names_holes: bool) -> Option<String> {
        let words = (self.texts().message)(message, &self.scene).or_else(|| (sheets?.message)(message, &self.scene))?;
        Some(match self.pointed_at(message).filter(|_| names_holes) {
            Some(holes) => format!("{words} ({holes})"),
            None => words,
        })
    }

    /// The names of the holes that a message's marks on the board point at.
    fn pointed_at(&self, message: &Message) -> Option<String> {
        Some(match message {
            Message::Hint(mv)
            | Message::TasterChain(mv)
            | Message::Moved { mv, .. }
            | Message::Unspoilt { reply: mv, .. }
            | Message::PuzzleTask { threat: Some(mv), .. } => mv.to_string(),
            Message::Result(ending) if ending.outcome.reason == Reason::Block => self.holes(ending.blocking),
            _ => self.holes(message.ringed()?),
        })
    }

    /// In reading order.
    fn holes(&self, holes: Holes) -> String {
        let names: Vec<_> = Hole::all().filter(|&hole| holes.contains(hole)).map(|hole| hole.to_string()).collect();
        (self.texts().list)(&names)
    }

    /// `sheets` is as for [`message_from`](Self::message_from).
    pub fn speech(&self, speech: &Speech, sheets: Option<&SheetTexts>) -> Option<String> {
        match speech {
            Speech::Message(message) => self.sentence(message, sheets, true),
            _ => Some((self.texts().speech)(speech, &self.scene)),
        }
    }

    /// A hole's name, what stands there, and what it means now. `is_step` is given if the selected piece can go there.
    pub fn hole(&self, hole: Hole, piece: Option<Colour>, is_step: Option<bool>) -> String {
        let texts = self.texts();
        let rules = &self.scene.rules;
        let owner = piece.and_then(|colour| rules.sides().owner(colour)).map(|player| match self.scene.who(player) {
            Who::You => texts.your_piece.into(),
            who => (texts.name)(who),
        });
        let bound = Corner::of(hole).map(|corner| corner.opposite().colour());
        let bound = bound.filter(|&colour| rules.sides().owner(colour).is_some());
        let parts = [
            Some(hole.to_string()),
            Some(piece.map_or(texts.empty_hole, |colour| (texts.colour)(paint(rules, colour))).into()),
            owner,
            is_step.map(|is_step| if is_step { texts.by_step } else { texts.by_jump }.into()),
            bound.map(|colour| (texts.target_of)(paint(rules, colour))),
            (self.flag == Some(hole)).then(|| texts.flagged.into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn read_out(&self, table: &Table, what: ReadOut) -> String {
        let session = table.session();
        match what {
            ReadOut::Pieces => self.read_pieces(session),
            ReadOut::MovesOf(hole) => self.read_moves(session, session.selected().unwrap_or(hole)),
            ReadOut::Standing => self.read_standing(table),
            ReadOut::LastMoves => self.read_last_moves(session),
        }
    }

    /// Where the pieces of the person at the board stand, colour by colour.
    pub fn read_pieces(&self, session: &Session) -> String {
        let state = session.shown().state();
        let player = session.sole_human().or(state.to_move()).unwrap_or(Player::FIRST);
        let of_colour = |colour| {
            let name = (self.texts().colour)(paint(state.rules(), colour));
            format!(" {name}: {}.", self.holes(state.board().pieces(colour)))
        };
        format!("{}.{}", self.name(player), state.rules().sides().colours(player).map(of_colour).collect::<String>())
    }

    pub fn read_moves(&self, session: &Session, from: Hole) -> String {
        let destinations = session.shown().state().destinations(from);
        (self.sheets().moves_of)(from, (!destinations.is_empty()).then(|| self.holes(destinations)))
    }

    pub fn read_standing(&self, table: &Table) -> String {
        let race = race(table.session().shown());
        let lines: Vec<_> = race.iter().map(|racer| (self.sheets().standing_of)(racer, &self.scene)).collect();
        format!("{}. {}", self.status(table.heading().status), lines.join(" "))
    }

    /// Every turn since the last move of the player to move.
    pub fn read_last_moves(&self, session: &Session) -> String {
        let trails = &session.standing().trails;
        let sentences: Vec<_> = trails.iter().map(|trail| (self.texts().told_turn)(trail, &self.scene)).collect();
        if sentences.is_empty() { self.texts().no_moves_yet.into() } else { sentences.join(" ") }
    }
}
