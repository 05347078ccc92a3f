use halma_board::{Flight, Mark};
use halma_session::{Errand, Now, Output, Table, preferences::Lang};
use halma_text::{Narrator, ReadOut, SheetTexts};
use leptos::{html, prelude::*};
use web_sys::Element;

use crate::browser::{
    focus::{focus, focused},
    host::{Host, Shop},
};

/// A dialog over the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    NewGame,
    Games,
    Import,
    /// Something was pasted or dropped, and the code that reads it is on its way.
    Opening,
    Seating,
    Link {
        url: String,
        is_copied: bool,
    },
    Draw,
    Resign,
    Rules,
    Keys,
    Puzzles,
}

/// What the first move does not need. Its code is a second wasm file, which is fetched later.
#[derive(Clone, Copy)]
pub struct LaterViews {
    pub sheet: fn(Sheet) -> AnyView,
    pub moves: fn() -> AnyView,
    pub podium: fn() -> AnyView,
    pub study: fn() -> AnyView,
    pub study_marks: fn(&Table) -> Vec<Mark>,
    pub words: fn(Lang) -> &'static SheetTexts,
    pub run: fn(&mut Table, Errand, Now) -> Vec<Output>,
    pub read_out: fn(&Narrator, &Table, ReadOut) -> String,
    pub score: fn(&Narrator, &Table) -> Option<String>,
}

type Job = Box<dyn FnOnce(LaterViews)>;

/// How far the second file has come.
#[derive(Clone, Copy)]
pub enum Download {
    Unasked,
    Loading,
    Failed,
    Ready(LaterViews),
}

/// What the screen shows beside the table, where more than one component has a hand in it.
#[derive(Clone, Copy)]
pub struct Screen {
    pub sheet: RwSignal<Option<Sheet>>,
    /// While the field for a typed move is open, what it opened with.
    pub typing: RwSignal<Option<String>>,
    pub moves_open: RwSignal<bool>,
    pub expanded: RwSignal<bool>,
    pub flight: RwSignal<Option<Flight>>,
    pub shop: RwSignal<Option<Shop>>,
    pub later: RwSignal<Download>,
    /// What is to be done once that is ready.
    waiting: StoredValue<Vec<Job>, LocalStorage>,
    pub live_region: NodeRef<html::Div>,
    /// Where the focus returns when the sheet closes.
    pub(super) opener: StoredValue<Option<Element>, LocalStorage>,
}

impl Screen {
    pub(super) fn new(host: &Host) -> Screen {
        Screen {
            sheet: RwSignal::new(None),
            typing: RwSignal::new(None),
            moves_open: RwSignal::new(false),
            expanded: RwSignal::new(false),
            flight: RwSignal::new(None),
            shop: RwSignal::new(host.shop()),
            later: RwSignal::new(Download::Unasked),
            waiting: StoredValue::new_local(Vec::new()),
            live_region: NodeRef::new(),
            opener: StoredValue::new_local(None),
        }
    }

    /// The sheets' words, once they are here.
    pub fn later_words(self, lang: Lang) -> Option<&'static SheetTexts> {
        if let Download::Ready(later) = self.later.get() { Some((later.words)(lang)) } else { None }
    }

    /// Asks for the later views, as they may soon be needed. After a failure it waits until they are.
    pub fn prefetch_later(self) {
        if matches!(self.later.get_untracked(), Download::Unasked) {
            self.later.set(Download::Loading);
        }
    }

    /// Does a job with the later code: at once if that is here, and otherwise when it has come.
    pub(super) fn with_later(self, job: Job) {
        match self.later.try_get_untracked() {
            Some(Download::Ready(later)) => job(later),
            Some(_) => {
                self.waiting.write_value().push(job);
                self.fetch_later();
            }
            None => {}
        }
    }

    /// Takes the outcome of a download, unless the board has been removed meanwhile.
    pub fn receive_later(self, download: Download) {
        self.later.try_set(download);
        if let Download::Ready(later) = download {
            for job in self.waiting.try_update_value(std::mem::take).unwrap_or_default() {
                job(later);
            }
        }
    }

    /// Asks for the later views, unless they are here or on their way.
    pub fn fetch_later(self) {
        if matches!(self.later.get_untracked(), Download::Unasked | Download::Failed) {
            self.later.set(Download::Loading);
        }
    }
}

/// If the control that `had` the focus has gone, gives it to the open sheet or to the board.
pub(super) fn rescue_focus(frame: &Element, had: Option<Element>) {
    if had.is_some_and(|had| !had.is_connected()) && focused(frame).is_none() {
        match frame.query_selector("[role=dialog]") {
            Ok(Some(sheet)) => focus(&sheet),
            _ => halma_board::focus_board(frame),
        }
    }
}
