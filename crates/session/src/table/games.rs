//! Putting another game on the board.

use halma_core::{Player, Record, record::link};

use super::Table;
use crate::{
    command::QuickStart,
    draft::Draft,
    game::{ByLink, ID_TAG, Session, cut, taster},
    learning::{Activity, Lesson},
    library::{NewGame, Shelf},
    message::Message,
    output::{Event, Output},
    seat::{Seat, Seats},
    setup::Setup,
};

impl Table {
    /// Leaves any activity, and saves the game with the time that is left.
    pub(super) fn put_game_away(&mut self) {
        self.leave();
        self.game.put_aside(self.now.steady);
        self.outbox.outputs.extend(self.game.take_outputs());
        self.keeper.autosave(&self.game, self.now, &mut self.outbox);
    }

    /// `from_link` is whether the page's address has brought it.
    pub(super) fn put_on_board(&mut self, game: Session, from_link: bool) {
        self.game = game;
        self.board_changed();
        self.outbox.outputs.push(Output::Emit(Event::Game { from_link }));
    }

    /// The game that belongs to the page's set-up and storage key.
    pub(super) fn come_back(&mut self) {
        let game = self.keeper.come_back(&self.options, self.now, &mut self.outbox);
        self.put_on_board(game, false);
    }

    pub(super) fn start(&mut self, game: NewGame) {
        self.put_game_away();
        self.outbox.withdraw(|alert| !matches!(alert, Message::BadAttribute(_)));
        let game = self.keeper.start(game, &self.options.setup, self.now, &mut self.outbox);
        self.put_on_board(game, false);
    }

    pub(super) fn start_record(&mut self, record: Record, seats: Seats) {
        self.start(NewGame::new(record, seats));
    }

    pub(super) fn new_game(&mut self) {
        self.start_record(self.options.setup.record(), self.options.setup.seats);
    }

    pub(super) fn start_taster(&mut self) {
        self.start_record(taster::record(), taster::seats());
    }

    /// Starts a game in which the people have the names that they last gave.
    pub(super) fn start_named(&mut self, setup: Setup) {
        let name = |player: Player| match setup.seats.of(player) {
            Seat::Human => self.preferences.players[player.index()].clone(),
            Seat::Computer(_) | Seat::Auto(_) => String::new(),
        };
        self.start_record(setup.named_record(&Player::ALL.map(name)), setup.seats);
    }

    pub(super) fn quick_start(&mut self, way: QuickStart) {
        let together = self.options.setup.short(Seats::HUMANS);
        match way {
            QuickStart::Computer => self.start_named(self.options.setup.short(Seats::against(Seat::AUTO))),
            QuickStart::Together => self.start_named(together),
            QuickStart::Friend => {
                let mut record = together.record();
                _ = record.set_name(Player::FIRST, &self.preferences.name);
                self.start_by_link(record, together.seats, ByLink::starting_as(Player::FIRST));
            }
            QuickStart::Learn => self.open_activity(Activity::Lesson(Lesson::Goal)),
        }
    }

    fn start_by_link(&mut self, mut record: Record, seats: Seats, by_link: ByLink) {
        self.keeper.give_id(&mut record);
        self.start(NewGame { by_link: Some(by_link), ..NewGame::new(record, seats) });
    }

    pub(super) fn rematch(&mut self, seats: Seats) {
        let (record, seats, series) = self.game.series().rematch(self.game.record(), seats);
        let Some(ByLink { here, .. }) = self.game.by_link() else {
            return self.start(NewGame { series, ..NewGame::new(record, seats) });
        };
        // A link carries no series, and both screens must call the players the same.
        let sides = record.game().rules().sides();
        let here = sides.players().iter().filter(|&player| here.contains(sides.after(player))).collect();
        self.start_by_link(record, seats, ByLink { here, known: None });
    }

    /// A new game from the position that the board shows. Everybody in it plays at this screen.
    pub(super) fn play_on(&mut self) {
        let session = self.session();
        let turns = session.shown().turns().len();
        let mut record = cut(session.record(), turns);
        record.remove_tag(ID_TAG);
        // From its last turn it is the same game, which then keeps its one line in the list.
        let branch = (record != *session.record()).then_some(turns);
        self.start(NewGame { series: session.series(), branch, ..NewGame::new(record, session.seats()) });
    }

    /// Whether the game has ended with its first finish, and left two or more on their way.
    pub(super) fn has_places_left(&self) -> bool {
        let state = self.game.state();
        let is_finished = self.game.is_over() && !state.finishers().is_empty();
        is_finished && !state.rules().all_places && state.still_playing().len() > 1
    }

    /// It is the same game, and keeps its save.
    pub(super) fn play_for_places(&mut self) {
        let record = self.game.record().for_places();
        if !self.has_places_left() || !record.fits() {
            return;
        }
        // Friends by link have yet to hear that it goes on.
        let before_finish = record.game().turns().len() - 1;
        let by_link =
            self.game.by_link().map(|by_link| ByLink { known: by_link.known.min(Some(before_finish)), ..by_link });
        self.replace_game(record, self.game.seats(), by_link);
    }

    /// Goes on with the same game, save and clock under other terms.
    pub(super) fn replace_game(&mut self, record: Record, seats: Seats, by_link: Option<ByLink>) {
        let mut game =
            Session::new(record, seats, self.game.series(), self.game.seed(), self.now.steady).played(by_link);
        if let Some(left) = self.game.clock().left().filter(|_| !game.game().turns().is_empty()) {
            game.come_back_with(left);
        }
        self.keeper.write(&game, self.now, &mut self.outbox);
        self.game = game;
        self.board_changed();
    }

    pub(super) fn share(&mut self) {
        let shared = if self.activity() == Some(Activity::Replay) { self.session() } else { &self.game };
        self.outbox.outputs.push(Output::Share(link::encode(shared.record())));
        self.session_mut().note_sent();
    }

    pub(super) fn open_link(&mut self, address: &str) {
        match link::decode(address) {
            Ok(record) => {
                let game = self.receive(record);
                self.put_on_board(game, true);
            }
            Err(why) => {
                self.outbox.withdraw(|alert| matches!(alert, Message::BadLink(_)));
                self.outbox.alert(Message::BadLink(why));
            }
        }
    }

    /// The game that a link is of.
    pub(super) fn receive(&mut self, link: Record) -> Session {
        self.put_game_away();
        // A visit by a link begins here, so what was found in storage has not been read yet.
        self.outbox
            .withdraw(|alert| !matches!(alert, Message::BadAttribute(_) | Message::BadSettings | Message::BadSave(_)));
        self.keeper.open_link(link, &self.preferences.name, self.now, &mut self.outbox)
    }

    pub(super) fn refresh(&mut self) {
        if self.activity().is_none()
            && let Some(game) = self.keeper.refresh(&self.game, self.now)
        {
            self.game = game;
            self.board_changed();
        }
    }

    /// The new-game form: as it was last sent, or else like the game on the board.
    pub fn draft(&self) -> Draft {
        let on_board = Setup::of(self.game.game(), self.game.seats());
        let setup = self.preferences.setup.unwrap_or(on_board);
        Draft::new(
            Setup { seats: setup.seats.keeping_up(self.preferences.rating.level()), ..setup },
            self.preferences.players.clone(),
        )
    }

    pub fn shelf(&self) -> &Shelf {
        &self.keeper.shelf
    }

    /// The id of the game that is on the board, or that waits for an activity to end.
    pub fn game_id(&self) -> &str {
        self.keeper.id()
    }

    pub fn refused_text(&self) -> &str {
        &self.refused_text
    }
}
