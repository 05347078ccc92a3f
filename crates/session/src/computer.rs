use halma_protocol::Request;

use crate::{
    message::Failure,
    output::{Output, Question},
};

/// What the computer has been asked. Every question has a new id, so the answer to an old one cannot be played,
/// whatever has happened meanwhile.
#[derive(Default)]
pub(crate) struct Computer {
    id: u32,
    /// What the mode on top last wanted to know.
    wanted: Option<Request>,
    /// Whether it has a question that it has not answered.
    is_busy: bool,
    is_hurried: bool,
    /// It holds until something else is wanted, or the player asks again.
    pub failure: Option<Failure>,
    /// Whether it has loaded and shown a sign of life.
    pub is_awake: bool,
}

impl Computer {
    /// Notes a sign of life about a question. Returns whether that is still the one that is `wanted`.
    pub fn hears(&mut self, id: u32, wanted: Option<&Request>) -> bool {
        let is_current = self.is_busy && self.id == id && self.wanted.as_ref() == wanted;
        self.is_awake |= is_current;
        is_current
    }

    pub fn fail(&mut self, failure: Failure) {
        if self.wanted.is_some() {
            self.failure = Some(failure);
            self.is_awake = false;
        }
    }

    /// Makes the next question a new one, even if it is the same as the last.
    pub fn forget(&mut self) {
        self.wanted = None;
        self.failure = None;
    }

    /// What to tell the computer, so that it works on what is `wanted` and on nothing else.
    pub fn follow(&mut self, wanted: Option<Request>, is_urgent: bool) -> Vec<Output> {
        let is_new = wanted != self.wanted;
        if is_new {
            self.wanted = wanted;
            self.failure = None;
        }
        let request = self.wanted.as_ref().filter(|_| self.failure.is_none());
        let mut outputs = Vec::new();
        if is_new || request.is_some() != self.is_busy {
            self.id += 1;
            self.is_busy = request.is_some();
            self.is_hurried = false;
            let question = request.map(|request| Question {
                id: self.id,
                request: request.clone(),
            });
            outputs.push(Output::Ask(question.map(Box::new)));
        }
        if self.is_busy && is_urgent && !self.is_hurried {
            self.is_hurried = true;
            outputs.push(Output::Hurry);
        }
        outputs
    }
}
