//! Lessons, puzzles and solitaire: other sessions on the same board, while the game waits.

use halma_protocol::{Puzzle, decode};

use super::Table;
use crate::{
    game::Session,
    intent::Intent,
    learning::{Activity, Lesson, Puzzles, Verdict, solitaire, solitaire_solution, task_of},
    message::Message,
    options::Start,
    output::Output,
};

const DAY: u64 = 86_400_000;

#[derive(Default)]
pub(super) struct Learning {
    pub on_board: Option<(Activity, Session)>,
    /// A puzzle that waits for the list to load.
    awaited: Option<Activity>,
    puzzles: Puzzles,
    /// What the preferences were last told is on the board. What a page opens with by itself is not written.
    pub noted: Option<Activity>,
    /// Those whose solution has been shown on this visit.
    pub shown: Vec<Activity>,
}

impl Learning {
    pub fn session(&self) -> Option<&Session> {
        self.on_board.as_ref().map(|(_, session)| session)
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.on_board.as_mut().map(|(_, session)| session)
    }

    pub fn doing(&self) -> Option<Activity> {
        self.on_board.as_ref().map(|(activity, _)| *activity).or(self.awaited)
    }

    pub fn is_awaiting_puzzle(&self) -> bool {
        self.awaited.is_some() && matches!(self.puzzles, Puzzles::Loading)
    }
}

impl Table {
    pub fn activity(&self) -> Option<Activity> {
        self.learning.on_board.as_ref().map(|(activity, _)| *activity)
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.learning.puzzles
    }

    /// The puzzle on the board.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Activity::Puzzle(place) = self.activity()? { self.puzzles().all().get(place) } else { None }
    }

    /// In the player's time, from 1970.
    pub fn today(&self) -> u64 {
        self.now.wall.saturating_add_signed(self.options.zone) / DAY
    }

    pub(super) fn daily_puzzle(&self) -> usize {
        self.puzzles().of_day(self.today())
    }

    /// The place of the puzzle to go on with: the first that is not solved. The list runs from easy to hard.
    pub fn first_unsolved(&self) -> Option<usize> {
        self.puzzles().all().iter().position(|puzzle| !self.preferences.has_solved(&puzzle.id))
    }

    fn is_copied(&self) -> bool {
        self.activity().is_some_and(|activity| self.learning.shown.contains(&activity))
    }

    fn is_daily(&self) -> bool {
        self.activity() == Some(Activity::Puzzle(self.daily_puzzle()))
    }

    /// For the puzzle on the board, which is done.
    pub(super) fn praise(&self) -> Message {
        match self.preferences.streak.on(self.today()) {
            _ if self.is_copied() => Message::PuzzleCopied,
            days @ 2.. if self.is_daily() => Message::DailySolved(days),
            _ => Message::PuzzleSolved,
        }
    }

    pub(super) fn open_start(&mut self) {
        match self.options.start {
            Start::Play => self.leave(),
            Start::Taster => self.start_taster(),
            Start::Learn => self.open_activity(Activity::Lesson(Lesson::Goal)),
            Start::Puzzle => self.open_activity(Activity::DailyPuzzle),
            Start::Solitaire => self.open_activity(Activity::Solitaire),
        }
    }

    pub(super) fn open_activity(&mut self, activity: Activity) {
        let (game, task) = match activity {
            Activity::Puzzle(_) | Activity::DailyPuzzle if self.puzzles().all().is_empty() => {
                self.learning.awaited = Some(activity);
                return self.need_puzzles();
            }
            Activity::DailyPuzzle => return self.open_activity(Activity::Puzzle(self.daily_puzzle())),
            Activity::Puzzle(place) => {
                let Some(puzzle) = self.puzzles().all().get(place) else { return };
                (puzzle.record.game().clone(), task_of(puzzle))
            }
            Activity::Lesson(lesson) => lesson.exercise(),
            Activity::Solitaire => solitaire(&self.preferences.attempt),
            Activity::SolitaireSolution => solitaire_solution(),
            // These need a game, and are opened by errands.
            Activity::Replay | Activity::Review | Activity::Explore => return,
        };
        self.put_before_game(activity, Session::with_task(game, task, self.now.steady));
    }

    pub(super) fn put_before_game(&mut self, activity: Activity, session: Session) {
        self.put_game_away();
        self.learning.on_board = Some((activity, session));
        self.board_changed();
        self.play(Intent::Autoplay(matches!(activity, Activity::SolitaireSolution | Activity::Replay)));
    }

    /// An attempt at solitaire is kept until a move of the next one is made.
    pub(super) fn start_over(&mut self) {
        match self.activity() {
            Some(Activity::Solitaire) => {
                let (game, task) = solitaire("");
                self.put_before_game(Activity::Solitaire, Session::with_task(game, task, self.now.steady));
            }
            Some(activity) => self.open_activity(activity),
            None => {}
        }
    }

    pub(super) fn leave(&mut self) {
        self.learning.awaited = None;
        if self.learning.on_board.take().is_some() {
            self.board_changed();
        }
    }

    pub(super) fn need_puzzles(&mut self) {
        if matches!(self.learning.puzzles, Puzzles::Absent) {
            self.learning.puzzles = Puzzles::Loading;
            self.outbox.withdraw(|alert| *alert == Message::PuzzlesNotLoaded);
            self.outbox.outputs.push(Output::FetchPuzzles);
        }
    }

    pub(super) fn miss_puzzles(&mut self) {
        self.learning.puzzles = Puzzles::Absent;
        if self.learning.awaited.is_some() {
            self.outbox.alert(Message::PuzzlesNotLoaded);
        }
    }

    pub(super) fn take_puzzles(&mut self, file: &[u8]) {
        let Some(puzzles) = decode::<Vec<Puzzle>>(file).filter(|puzzles| !puzzles.is_empty()) else {
            return self.miss_puzzles();
        };
        self.learning.puzzles = Puzzles::Loaded(puzzles);
        if let Some(activity) = self.learning.awaited.take() {
            self.open_activity(activity);
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        if let Some(Activity::Puzzle(place)) = self.activity() {
            let next = self.puzzles().after(place, |puzzle| self.preferences.has_solved(&puzzle.id));
            self.open_activity(Activity::Puzzle(next));
        }
    }

    /// Remembers what is being done, an attempt at solitaire, a puzzle solved and a personal best.
    pub(super) fn note_progress(&mut self) {
        let doing = self.learning.doing();
        if self.learning.noted != doing {
            self.learning.noted = doing;
            let doing = doing.filter(|activity| activity.write().is_some());
            if self.preferences.doing != doing {
                self.change_preferences(&|preferences| preferences.doing = doing);
            }
        }
        let is_solved = self.session().verdict() == Some(Verdict::Solved);
        let turns = self.session().game().turns();
        if doing == Some(Activity::Solitaire) && !turns.is_empty() {
            let moves: Vec<_> = turns.iter().map(|played| played.turn().to_string()).collect();
            let attempt = if is_solved { String::new() } else { moves.join(" ") };
            if self.preferences.attempt != attempt {
                self.change_preferences(&|preferences| preferences.attempt.clone_from(&attempt));
            }
        }
        if !is_solved {
            return;
        }
        let moves = self.session().game().turns().len();
        if let Some(id) = self.puzzle().map(|puzzle| puzzle.id.clone()).filter(|_| !self.is_copied()) {
            let today = self.today();
            if !self.preferences.has_solved(&id) {
                self.change_preferences(&|preferences| preferences.solved.push(id.clone()));
            }
            if self.is_daily() && !self.preferences.streak.includes(today) {
                self.change_preferences(&|preferences| preferences.streak = preferences.streak.with(today));
            }
        }
        if self.activity() == Some(Activity::Solitaire) && self.preferences.solitaire.is_none_or(|best| moves < best) {
            self.change_preferences(&|preferences| {
                preferences.solitaire = Some(preferences.solitaire.map_or(moves, |best| best.min(moves)));
            });
        }
    }
}
