//! The one place where the table's outputs are performed.

use std::{cell::Cell, rc::Rc};

use gloo_timers::callback::Timeout;
use halma_board::Flight;
use halma_protocol::encode;
use halma_session::{Command, Dialog, Errand, Intent, Millis, Output, Question, Speech, Table, preferences::Lang};
use halma_text::Narrator;
use js_sys::Uint8Array;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;

use super::screen::{Screen, Sheet};
use crate::browser::{
    clock::now,
    events::{Detail, EventQueue},
    host::Host,
    share::{self, Handed},
    sound::Speaker,
    speech,
};

/// What comes of an output once all are performed, or when it has taken its time.
pub enum Next {
    Send(Command),
    Run(Errand),
    Show(Option<Sheet>),
}

type Then = Rc<dyn Fn(Next)>;

pub struct Performer {
    pub host: Host,
    pub events: EventQueue,
    screen: Screen,
    speaker: Speaker,
    timer: Cell<Option<Timeout>>,
}

impl Performer {
    pub fn new(host: Host, screen: Screen) -> Performer {
        Performer { host, events: EventQueue::default(), screen, speaker: Speaker::default(), timer: Cell::new(None) }
    }

    /// Returns what is to follow at once. Events are only queued: a listener may change the table.
    pub fn perform(&self, outputs: Vec<Output>, table: &Table, then: Then) -> Vec<Next> {
        let narrator = Narrator::of(table);
        let mut sentences = Vec::new();
        let mut next = Vec::new();
        for output in outputs {
            match output {
                Output::Fly { path, dragged } => {
                    self.screen.flight.set(Some(Flight { path, dragged }));
                    self.screen.prefetch_later();
                }
                Output::Rearranged => self.screen.flight.set(None),
                Output::Sound(cue) => self.speaker.play(cue),
                Output::Say(speech) => match narrator.speech(&speech, self.screen.later_words(narrator.lang())) {
                    Some(sentence) => sentences.push(sentence),
                    None => self.say_later(narrator.clone(), speech),
                },
                Output::Emit(event) => self.events.push(event.into()),
                Output::Report(message) => {
                    let english = narrator.clone().in_language(Lang::En);
                    if let Some(message) = english.message_from(&message, self.screen.later_words(Lang::En)) {
                        self.events.push(Detail::Error { message });
                    }
                }
                Output::Ask(Some(question)) => {
                    let Question { id, request } = *question;
                    self.host.ask(id, encode(&request), table.options().worker)
                }
                Output::Ask(None) => self.host.stop_thinking(),
                Output::Hurry => self.host.hurry(),
                Output::FetchPuzzles => self.fetch_puzzles(then.clone()),
                Output::WakeAt(time) => self.wake_at(time, then.clone()),
                Output::Share(fragment) => self.share(narrator.texts().title, &fragment, then.clone()),
                Output::Show(Dialog::Seating) => next.push(Next::Show(Some(Sheet::Seating))),
                Output::Show(Dialog::Import) => next.push(Next::Show(Some(Sheet::Import))),
                Output::Run(errand) => next.push(Next::Run(errand)),
                Output::Snapshot(snapshot) => self.host.keep(&snapshot),
            }
        }
        sentences.retain(|sentence| !sentence.is_empty());
        if let Some(live_region) = self.screen.live_region.get() {
            speech::announce(&live_region, &sentences.join(" "));
        }
        next
    }

    /// For what can be said only once the later words are here.
    fn say_later(&self, narrator: Narrator, said: Speech) {
        let live_region = self.screen.live_region;
        self.screen.with_later(Box::new(move |later| {
            let sentence = narrator.speech(&said, Some((later.words)(narrator.lang())));
            if let Some((live_region, sentence)) = live_region.get_untracked().zip(sentence) {
                speech::announce(&live_region, &sentence);
            }
        }));
    }

    /// Dropping the old timer cancels it.
    fn wake_at(&self, time: Option<Millis>, then: Then) {
        let wait = time.map(|time| time.saturating_sub(now().steady) as u32);
        self.timer.set(wait.map(|wait| Timeout::new(wait, move || then(Next::Send(Intent::Tick.into())))));
    }

    fn fetch_puzzles(&self, then: Then) {
        self.screen.prefetch_later();
        let bytes = JsFuture::from(self.host.puzzles());
        spawn_local(async move {
            then(match bytes.await {
                Ok(bytes) => Next::Run(Errand::Puzzles(Uint8Array::new(&bytes).to_vec())),
                Err(_) => Next::Send(Command::PuzzlesFailed),
            });
        });
    }

    fn share(&self, title: &'static str, fragment: &str, then: Then) {
        let url = format!("{}#{fragment}", self.host.share_url());
        spawn_local(async move {
            let handed = share::hand_over(title, &url).await;
            then(Next::Show(
                (handed != Handed::Shared).then_some(Sheet::Link { url, is_copied: handed == Handed::Copied }),
            ));
        });
    }
}
