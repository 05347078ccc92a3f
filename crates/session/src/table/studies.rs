//! Opening and closing a review or the board to explore on, and handing each its commands.

use halma_art::Mark;
use halma_core::record::link;
use halma_protocol::Reply;

use super::Table;
use crate::{
    game::{Purpose, Session},
    intent::Intent,
    learning::Activity,
    library::NewGame,
    output::Output,
    study::{Explorer, Review, Study},
};

#[derive(Default)]
pub(super) struct Studies {
    /// It is kept when it is closed, and is at once complete if the same game is reviewed again.
    review: Option<Box<Review>>,
    explorer: Option<Box<Explorer>>,
    /// The activities to go back to, the nearest last. Behind them all is the game.
    behind: Vec<(Activity, Session)>,
}

impl Table {
    pub fn is_studying(&self) -> bool {
        matches!(self.activity(), Some(Activity::Review | Activity::Explore))
    }

    /// While it has the board.
    pub fn review(&self) -> Option<&Review> {
        self.studies.review.as_deref().filter(|_| self.activity() == Some(Activity::Review))
    }

    /// While it has the board.
    pub fn explorer(&self) -> Option<&Explorer> {
        self.studies.explorer.as_deref().filter(|_| self.activity() == Some(Activity::Explore))
    }

    /// Whether going back leads to a review, and not to a game.
    pub fn has_review_behind(&self) -> bool {
        self.studies.behind.last().is_some_and(|(activity, _)| *activity == Activity::Review)
    }

    /// As [`marks`](Self::marks), while a study has the board.
    pub fn study_marks(&self) -> Vec<Mark> {
        let mut marks = self.review().and_then(|review| review.marks(self.session())).unwrap_or_else(|| self.marks());
        marks.extend(self.explorer().and_then(Explorer::mark));
        marks
    }

    pub(super) fn study(&mut self, study: Study) {
        match study {
            Study::Review => self.open_review(),
            Study::Explore => self.open_explorer(),
            // A second press, or an answer, may have been waiting behind what closed the study.
            _ if !self.is_studying() => {}
            Study::Back => {
                self.learning.on_board = self.studies.behind.pop();
                self.board_changed();
            }
            Study::Answer(id, reply) if self.line.is_current(id) => self.take_finding(reply),
            Study::PlayOn => self.play_on_from_study(),
            Study::Share => {
                let record = self.explorer().map(|explorer| explorer.record(self.session()));
                self.outbox.outputs.extend(record.map(|record| Output::Share(link::encode(&record))));
            }
            study => self.hand_on(study),
        }
        if self.is_studying() {
            let for_review = self.review().and_then(|review| review.request(self.session()));
            let request = for_review.or_else(|| self.explorer()?.request(self.session()));
            self.session_mut().inquire(request);
        }
    }

    fn open_review(&mut self) {
        if self.is_studying() || !self.session().is_over() {
            return;
        }
        let mut session = self.session().copy_for(Purpose::Replay);
        session.act(Intent::View(usize::MAX));
        let resumed = self.studies.review.take().and_then(|review| review.resumed(&session));
        self.studies.review = Some(Box::new(resumed.unwrap_or_else(|| Review::new(&session))));
        self.put_in_front(Activity::Review, session);
    }

    fn open_explorer(&mut self) {
        if self.abilities().explore {
            let session = self.session().copy_for(Purpose::Study);
            self.studies.explorer = Some(Box::new(Explorer::new(&session)));
            self.put_in_front(Activity::Explore, session);
        }
    }

    fn put_in_front(&mut self, activity: Activity, session: Session) {
        if !self.is_studying() {
            self.studies.behind.clear();
        }
        if let Some((activity, mut behind)) = self.learning.on_board.take() {
            behind.act(Intent::Autoplay(false));
            self.studies.behind.push((activity, behind));
        }
        self.put_before_game(activity, session);
    }

    fn hand_on(&mut self, study: Study) {
        let Some((activity, session)) = &mut self.learning.on_board else { return };
        session.handle(Intent::Tick, self.now.steady);
        match (activity, &mut self.studies.review, &mut self.studies.explorer) {
            (Activity::Review, Some(review), _) => match study {
                Study::Play(intent) => review.play(session, intent),
                Study::Next => review.step(session, true),
                Study::Previous => review.step(session, false),
                Study::Near(turn) => review.go_near(session, turn),
                Study::TryAgain => review.try_again(session),
                _ => {}
            },
            (Activity::Explore, _, Some(explorer)) => match study {
                Study::Play(intent) => explorer.play(session, intent),
                Study::Follow(turns) => explorer.play_line(session, turns),
                Study::Edit(edit) => explorer.edit(session, edit),
                _ => {}
            },
            _ => {}
        }
    }

    /// A reply that does not fit the question goes to the session, which reports it.
    fn take_finding(&mut self, reply: Reply) {
        self.line.forget();
        let Some((activity, session)) = &mut self.learning.on_board else { return };
        let fits = match (activity, &reply, &mut self.studies.review, &mut self.studies.explorer) {
            (Activity::Review, Reply::Review(verdicts), Some(review), _) => review.take(session, verdicts),
            (Activity::Explore, Reply::Analysis(analysis), _, Some(explorer)) => {
                explorer.take(analysis);
                true
            }
            _ => false,
        };
        if !fits {
            session.take_reply(reply, self.now.steady);
        }
    }

    /// Where the game that waits stands just so, it goes on itself.
    fn play_on_from_study(&mut self) {
        let session = self.session();
        let Some(record) = self.explorer().map(|explorer| explorer.record(session)) else { return };
        let (game, line) = (self.game.game(), record.game());
        if game == line {
            self.leave();
            return self.play(Intent::View(usize::MAX));
        }
        let common = game.turns().iter().zip(line.turns()).take_while(|(a, b)| a == b).count();
        let branch = (game.start() == line.start() && common > 0).then_some(common);
        self.start(NewGame { series: session.series(), branch, ..NewGame::new(record, session.seats()) });
    }
}
