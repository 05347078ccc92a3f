use crate::{
    game::{Job, Session},
    output::{Output, Question},
};

/// The line to the computer. Every question has a new id, so the answer to an old one cannot be played, whatever has
/// happened meanwhile.
#[derive(Default)]
pub(super) struct Line {
    id: u32,
    /// The latest question's job, and the revision of the record that it is about.
    asked: Option<(Job, u32)>,
    is_busy: bool,
    is_hurried: bool,
}

impl Line {
    pub fn is_current(&self, id: u32) -> bool {
        self.asked.is_some() && self.id == id
    }

    /// The latest question has been answered, or was about a session that has left the board.
    pub fn forget(&mut self) {
        self.asked = None;
    }

    /// What to tell the computer, so that it works on what `session` needs.
    pub fn follow(&mut self, session: &Session) -> Vec<Output> {
        let wanted = session.job().map(|job| (job, session.revision()));
        let mut outputs = Vec::new();
        if wanted != self.asked || wanted.is_some() != self.is_busy {
            *self = Line { id: self.id + 1, asked: wanted, is_busy: wanted.is_some(), is_hurried: false };
            let question = wanted.and_then(|(job, _)| Some(Question { id: self.id, request: session.request(job)? }));
            outputs.push(Output::Ask(question.map(Box::new)));
        }
        if self.is_busy && session.is_short_of_time() && !self.is_hurried {
            self.is_hurried = true;
            outputs.push(Output::Hurry);
        }
        outputs
    }
}
