//! What lies over the game: sheets, the expanded view and modes, and the one way back from them.

use halma_session::{Command, Table};
use leptos::prelude::*;

use super::{
    handle::Store,
    screen::{Sheet, rescue_focus},
};
use crate::browser::{
    events::Detail,
    executor,
    focus::{focus, focused},
};

impl Store {
    pub fn show(self, sheet: Sheet) {
        self.set_sheet(Some(sheet));
    }

    pub fn close_sheet(self) {
        self.set_sheet(None);
    }

    /// Closes the sheet, and then acts.
    pub fn choose(self, command: impl Into<Command>) {
        self.close_sheet();
        self.send(command);
    }

    pub(super) fn set_sheet(self, sheet: Option<Sheet>) {
        let Some(performer) = self.live() else { return };
        let frame = performer.host.frame();
        let opens = sheet.is_some();
        let was_open = self.screen.sheet.read_untracked().is_some();
        if opens && !was_open {
            self.screen.opener.set_value(focused(&frame));
        }
        self.screen.sheet.set(sheet);
        executor::flush();
        if was_open && !opens {
            let opener = self.screen.opener.write_value().take();
            if let Some(opener) = &opener {
                focus(opener);
            }
            rescue_focus(&frame, opener);
        }
    }

    /// How many modes lie over the game.
    fn depth(self) -> usize {
        self.read(|table| table.beneath().count())
    }

    pub fn expand(self) {
        self.screen.expanded_over.set_value(self.depth());
        self.screen.expanded.set(true);
    }

    /// Closes the sheet; or else whichever came last of the expanded view and the mode on top.
    pub fn go_back(self) {
        let screen = self.screen;
        if screen.sheet.read_untracked().is_some() {
            self.close_sheet();
        } else if screen.expanded.get_untracked()
            && self.depth() <= screen.expanded_over.get_value()
        {
            screen.expanded.set(false);
            executor::flush();
        } else {
            self.send(Command::Back);
        }
    }

    /// Keeps the page told of whether there is anything to [go back](Self::go_back) from.
    pub fn report_cover(self) {
        let has_mode = self.select(Table::can_go_back);
        let is_covered = Memo::new(move |_| {
            has_mode.get() || self.screen.expanded.get() || self.screen.sheet.read().is_some()
        });
        let report = move |&open: &bool, before: Option<&bool>, _| {
            let Some(performer) = self.live() else { return };
            performer.events.push(Detail::Sheet { open });
            // At the start the event waits for the first command, since the element has no board before that.
            if before.is_some() {
                performer.events.dispatch(&performer.host);
            }
        };
        Effect::watch(move || is_covered.get(), report, is_covered.get_untracked());
    }
}
