//! One request, from its bytes to its answer.

use halma_engine::{Level, Review, Thought, accepts_draw};
use halma_protocol::{Refusal, Reply, Request, Verdict, decode, encode};

/// The engine's slices in one call to `think`.
const SLICES: usize = 4;

pub enum Job {
    Asked { request: Vec<u8>, hurried: bool },
    Moving { thought: Thought, hurried: bool },
    Reviewing(Box<Review>),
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
            Request::Review { record } => Ok(Job::Reviewing(Box::new(Review::new(record.game())))),
        }
    }

    pub fn hurry(&mut self) {
        if let Job::Asked { hurried, .. } | Job::Moving { hurried, .. } = self {
            *hurried = true;
        }
    }

    pub fn progress(&self) -> u32 {
        match self {
            Job::Asked { .. } => 0,
            Job::Moving { thought, .. } => thought.progress(),
            Job::Reviewing(review) => review.progress(),
            Job::Answered(_) => 1000,
        }
    }

    pub fn nodes(&self) -> u64 {
        if let Job::Moving { thought, .. } = self { thought.nodes() } else { 0 }
    }

    pub fn answer(&self) -> &[u8] {
        if let Job::Answered(answer) = self { answer } else { &[] }
    }
}

fn in_tenths(verdict: &halma_engine::Verdict) -> Verdict {
    Verdict { best: verdict.best, loss: (verdict.loss * 10.0).round() as u32 }
}
