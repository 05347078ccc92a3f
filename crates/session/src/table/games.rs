//! Putting another game on the board.

use halma_core::{Player, Record, record::link};

use super::Table;
use crate::{
    command::QuickStart,
    draft::Draft,
    game::{Series, Session, cut, taster},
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

    fn put_on_board(&mut self, game: Session) {
        self.game = game;
        self.board_changed();
        self.outbox.outputs.push(Output::Emit(Event::Game { from_link: self.keeper.came_by_link() }));
    }

    /// The game that belongs to the page's set-up and storage key.
    pub(super) fn come_back(&mut self) {
        let game = self.keeper.come_back(&self.options, self.now, &mut self.outbox);
        self.put_on_board(game);
    }

    fn start(&mut self, game: NewGame) {
        self.put_game_away();
        self.outbox.withdraw(|alert| !matches!(alert, Message::BadAttribute(_) | Message::NotSaving));
        let game = self.keeper.start(game, &self.options.setup, self.now, &mut self.outbox);
        self.put_on_board(game);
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

    pub(super) fn set_up(&mut self, setup: Setup, names: &[String; 6]) {
        self.change_preferences(&|preferences| {
            preferences.setup = Some(setup);
            preferences.players.clone_from(names);
        });
        self.start_named(setup);
    }

    /// Starts a game in which the people have the names that they last gave.
    fn start_named(&mut self, setup: Setup) {
        let name = |player: Player| match setup.seats.of(player) {
            Seat::Human => self.preferences.players[player.index()].clone(),
            Seat::Computer(_) => String::new(),
        };
        self.start_record(setup.named_record(&Player::ALL.map(name)), setup.seats);
    }

    pub(super) fn quick_start(&mut self, way: QuickStart) {
        let together = Setup::short(Seats::HUMANS);
        match way {
            QuickStart::Computer => self.start_named(Setup::short(Seats::against(1))),
            QuickStart::Together => self.start_named(together),
            QuickStart::Friend => {
                self.start(NewGame { by_link: true, ..NewGame::new(together.record(), together.seats) })
            }
            QuickStart::Learn => self.open_activity(Activity::Lesson(Lesson::Goal)),
        }
    }

    /// In a game by link, who plays at this screen: the one who was to move when the link came.
    pub fn link_player(&self) -> Option<Player> {
        let game = self.game.game();
        game.turns().get(self.keeper.friend()?).map(|played| played.player()).or(game.state().to_move())
    }

    /// In a game by link, how many turns have been made here since the link came.
    pub(super) fn unsent_turns(&self) -> Option<usize> {
        Some(self.game.game().turns().len().saturating_sub(self.keeper.friend()?))
    }

    /// Not once a second move is made here: a link may also bring a game to people who share one screen.
    pub(super) fn is_taking_turns_by_link(&self) -> bool {
        self.unsent_turns().is_some_and(|turns| turns <= 1)
    }

    pub(super) fn rematch(&mut self) {
        let (record, seats, series) = self.game.series().rematch(self.game.record(), self.game.seats());
        let by_link = self.keeper.friend().is_some();
        // A link carries no series, and both screens must call the players the same.
        self.start(NewGame { record, seats, series: if by_link { Series::default() } else { series }, by_link });
    }

    pub(super) fn play_on(&mut self) {
        let record = cut(self.game.record(), self.game.shown().turns().len());
        self.start(NewGame { series: self.game.series(), ..NewGame::new(record, self.game.seats()) });
    }

    pub(super) fn resume(&mut self, id: &str) {
        self.put_game_away();
        if let Some(game) = self.keeper.resume(id, &self.options.setup, self.now, &mut self.outbox) {
            self.put_on_board(game);
        }
    }

    pub(super) fn delete(&mut self, id: &str) {
        if id == self.keeper.id() {
            self.leave();
            let game = self.keeper.offer(&self.options, self.now);
            self.put_on_board(game);
        }
        self.keeper.shelf.remove_game(id);
        self.outbox.withdraw(|alert| matches!(alert, Message::BadSave(_)));
    }

    pub(super) fn open_link(&mut self, address: &str) {
        self.outbox.withdraw(|alert| matches!(alert, Message::BadLink(_)));
        match link::decode(address) {
            Ok(record) => {
                self.put_game_away();
                let game = self.keeper.open_link(record, self.now, &mut self.outbox);
                self.put_on_board(game);
            }
            Err(why) => self.outbox.alert(Message::BadLink(why)),
        }
    }

    pub(super) fn import(&mut self, text: &str) {
        self.outbox.withdraw(|alert| matches!(alert, Message::BadRecord(_) | Message::NothingToOpen));
        self.refused_text.clear();
        match text.parse::<Record>() {
            _ if text.trim().is_empty() => self.outbox.alert(Message::NothingToOpen),
            Ok(record) => self.start_record(record, Seats::HUMANS),
            Err(_) if text.contains("game=") && !text.contains('[') => self.open_link(text),
            Err(error) => {
                if !error.word.is_empty() {
                    self.refused_text = text.into();
                }
                self.outbox.alert(Message::BadRecord(error));
            }
        }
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
        let on_board = Setup { rules: *self.game.game().rules(), seats: self.game.seats() };
        Draft::new(self.preferences.setup.unwrap_or(on_board), self.preferences.players.clone())
    }

    pub fn shelf(&self) -> &Shelf {
        &self.keeper.shelf
    }

    pub fn refused_text(&self) -> &str {
        &self.refused_text
    }
}
