//! One request, from its bytes to its answer.

use halma_core::Players;
use halma_engine::{Analysis, Level, Review, Thought, accepts_draw};
use halma_protocol::{Refusal, Reply, Request, Verdict, decode, encode};

/// The engine's slices in one call to `think`.
const SLICES: usize = 4;

pub enum Job {
    Asked { request: Vec<u8>, hurried: bool },
    Moving { thought: Thought, hurried: bool },
    Reviewing(Box<Review>),
    Analysing { analysis: Box<Analysis>, players: Players },
    Answered(Vec<u8>),
}

impl Job {
    /// Works a little, and says whether the answer is ready.
    pub fn think(&mut self) -> bool {
        match self {
            Job::Asked { request, hurried } => {
                *self = Job::begin(request, *hurried).unwrap_or_else(|why| Job::answered(&Reply::Refused(why)));
                if matches!(self, Job::Moving { hurried: true, .. }) {
                    return self.think();
                }
            }
            Job::Moving { thought, hurried } => {
                if *hurried || (0..SLICES).any(|_| thought.think()) {
                    *self = Job::answered(&Reply::Move(thought.best()));
                }
            }
            Job::Reviewing(review) => {
                if (0..SLICES).any(|_| review.think()) {
                    *self = Job::answered(&Reply::Review(review.verdicts().iter().map(in_tenths).collect()));
                }
            }
            Job::Analysing { analysis, players } => {
                if (0..SLICES).any(|_| analysis.think()) {
                    *self = Job::answered(&Reply::Analysis(summary(analysis, *players)));
                }
            }
            Job::Answered(_) => {}
        }
        matches!(self, Job::Answered(_))
    }

    fn answered(reply: &Reply) -> Job {
        Job::Answered(encode(reply))
    }

    fn begin(request: &[u8], hurried: bool) -> Result<Job, Refusal> {
        match decode(request).ok_or(Refusal::Unreadable)? {
            Request::Move { record, tenths, seed } => {
                let level = Level::from_tenths(tenths).ok_or(Refusal::NoSuchLevel)?;
                let state = record.game().state();
                state.to_move().ok_or(Refusal::GameOver)?;
                Ok(Job::Moving { thought: Thought::new(state, level, seed), hurried })
            }
            Request::Draw { record, player } => {
                let state = record.game().state();
                if !state.rules().sides().players().contains(player) {
                    return Err(Refusal::NoSuchPlayer);
                }
                Ok(Job::answered(&Reply::Draw { accepted: accepts_draw(state, player) }))
            }
            Request::Review { record, turns } => Ok(Job::Reviewing(Box::new(Review::of_turns(record.game(), turns)))),
            Request::Try { record, turns, tried } => {
                let review = tried.as_move().and_then(|mv| Review::of_try(record.game(), turns, mv).ok());
                Ok(Job::Reviewing(Box::new(review.ok_or(Refusal::NoSuchMove)?)))
            }
            Request::Analyse { record, depth } => {
                let state = record.game().state();
                state.to_move().ok_or(Refusal::GameOver)?;
                let analysis = Box::new(Analysis::new(state, depth));
                Ok(Job::Analysing { analysis, players: state.rules().sides().players() })
            }
        }
    }

    pub fn hurry(&mut self) {
        if let Job::Asked { hurried, .. } | Job::Moving { hurried, .. } = self {
            *hurried = true;
        }
    }

    pub fn nodes(&self) -> u64 {
        if let Job::Moving { thought, .. } = self { thought.nodes() } else { 0 }
    }

    pub fn answer(&self) -> &[u8] {
        if let Job::Answered(answer) = self { answer } else { &[] }
    }
}

fn tenths(number: f64) -> u32 {
    (number * 10.0).round() as u32
}

fn in_tenths(verdict: &halma_engine::Verdict) -> Verdict {
    Verdict {
        best: verdict.best,
        loss: tenths(verdict.loss),
        delay: tenths(verdict.delay),
        chances: verdict.chances.map(Into::into),
        strands: verdict.stranded.is_some(),
    }
}

fn summary(analysis: &Analysis, players: Players) -> halma_protocol::Analysis {
    halma_protocol::Analysis {
        line: analysis.line().into(),
        chances: players.iter().map(|player| analysis.chance(player)).collect(),
        lead: tenths(players.iter().filter_map(|player| analysis.lead(player)).fold(0.0, f64::max)),
    }
}
