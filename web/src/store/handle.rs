use std::rc::Rc;

use halma_session::{Abilities, Attribute, Command, Errand, Now, Output, Table, preferences::Settings, study::Study};
use halma_text::{Narrator, ReadOut, SheetTexts, Texts};
use leptos::{prelude::*, task::spawn_local};

use super::{
    outputs::{Next, Performer},
    screen::{Download, Screen, Sheet, rescue_focus},
};
use crate::browser::{
    clock::now,
    crash::Guard,
    events::Detail,
    executor, files,
    focus::{focus, focused},
    host::Host,
    speech, storage,
};

type Change = Box<dyn FnOnce(&mut Table, Now) -> Vec<Output>>;

#[derive(Clone, Copy)]
pub struct Store {
    table: RwSignal<Table, LocalStorage>,
    performer: StoredValue<Rc<Performer>, LocalStorage>,
    /// The attribute, as it was last read.
    storage_key: StoredValue<Option<String>>,
    pub screen: Screen,
    pub narrator: Memo<Narrator>,
    pub settings: Memo<Settings>,
    pub can: Memo<Abilities>,
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    /// Opens the element's table, and puts the store in context.
    pub fn provide(host: Host, snapshot: Option<&str>) -> Store {
        let seed = (js_sys::Math::random() * 9e15) as u64;
        let table = RwSignal::new_local(Table::open(host.options(), storage::shelf(&host), snapshot, seed, now()));
        let screen = Screen::new(&host);
        let store = Store {
            table,
            storage_key: StoredValue::new(host.attribute(Attribute::StorageKey)),
            performer: StoredValue::new_local(Rc::new(Performer::new(host, screen))),
            screen,
            narrator: Memo::new(move |_| Narrator::of(&table.read())),
            settings: Memo::new(move |_| table.read().settings()),
            can: Memo::new(move |_| table.read().abilities()),
        };
        provide_context(store);
        store
    }

    pub fn host(self) -> Host {
        self.performer.read_value().host.clone()
    }

    /// Something of the table, which its readers hear of only when it differs.
    pub fn select<T: PartialEq + Send + Sync + 'static>(self, pick: fn(&Table) -> T) -> Memo<T> {
        Memo::new(move |_| pick(&self.table.read()))
    }

    /// The same, for what depends on the screen too.
    pub fn select_with_screen<T: PartialEq + Send + Sync + 'static>(self, pick: fn(&Table, Screen) -> T) -> Memo<T> {
        Memo::new(move |_| pick(&self.table.read(), self.screen))
    }

    /// A look at the table as it is now, for an event handler.
    pub fn read<T>(self, look: impl FnOnce(&Table) -> T) -> T {
        look(&self.table.read_untracked())
    }

    /// A fixed text in the player's language.
    pub fn text(self, pick: fn(&Texts) -> &'static str) -> Signal<String> {
        self.say(move |narrator| pick(narrator.texts()).into())
    }

    /// The same, for a view that is fetched later.
    pub fn sheet_text(self, pick: fn(&SheetTexts) -> &'static str) -> Signal<String> {
        self.say(move |narrator| pick(narrator.sheets()).into())
    }

    /// A sentence about the game on the board, in the player's language.
    pub fn say(self, compose: impl Fn(&Narrator) -> String + Send + Sync + 'static) -> Signal<String> {
        self.say_boxed(Box::new(compose))
    }

    fn say_boxed(self, compose: Box<dyn Fn(&Narrator) -> String + Send + Sync>) -> Signal<String> {
        Signal::derive(move || compose(&self.narrator.read()))
    }

    /// The performer, unless the board has been removed or has crashed while something was on its way to it.
    fn live(self) -> Option<Rc<Performer>> {
        self.performer.try_get_value().filter(|performer| !performer.host.signal().aborted())
    }

    /// When this returns, the DOM shows the result and the page has had its events.
    pub fn send(self, command: impl Into<Command>) {
        self.handle(command.into());
    }

    fn handle(self, command: Command) {
        self.change(Box::new(move |table, now| table.handle(command, now)));
    }

    /// As [`send`](Self::send), once the later code is here.
    pub fn run(self, errand: Errand) {
        self.screen.with_later(Box::new(move |later| {
            self.change(Box::new(move |table, now| (later.run)(table, errand, now)))
        }));
    }

    fn change(self, change: Change) {
        let Some(performer) = self.live() else { return };
        let _guard = Guard::new();
        let frame = performer.host.frame();
        let had_focus = focused(&frame);
        let outputs = change(&mut self.table.write(), now());
        let follow = move |next| match next {
            Next::Send(command) => self.handle(command),
            Next::Run(errand) => self.run(errand),
            Next::Show(sheet) => self.set_sheet(sheet),
        };
        let at_once = untrack(|| performer.perform(outputs, &self.table.read(), Rc::new(follow)));
        executor::flush();
        rescue_focus(&frame, had_focus);
        at_once.into_iter().for_each(follow);
        performer.events.dispatch(&performer.host);
    }

    /// Reads the element's attributes anew.
    pub fn configure(self) {
        let host = self.host();
        // The default key is not worked out anew: an app may change the page's address round a running board.
        let storage_key = host.attribute(Attribute::StorageKey);
        if *self.storage_key.read_value() != storage_key {
            self.storage_key.set_value(storage_key);
            self.table.write().change_shelf(storage::shelf(&host), now());
        }
        self.screen.shop.set(host.shop());
        self.send(Command::Configure(host.options()));
    }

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

    /// The same, for an errand.
    pub fn choose_errand(self, errand: Errand) {
        self.close_sheet();
        self.run(errand);
    }

    fn set_sheet(self, sheet: Option<Sheet>) {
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

    /// Closes what lies uppermost over the game: a sheet, or else a study.
    pub fn go_back(self) {
        if self.screen.sheet.read_untracked().is_some() {
            self.close_sheet();
        } else if self.read(Table::is_studying) {
            self.run(Errand::Study(Study::Back));
        }
    }

    /// Tells the page whether there is anything to [go back](Self::go_back) from.
    pub fn report_covered(self, open: bool) {
        if let Some(performer) = self.live() {
            performer.events.push(Detail::Sheet { open });
            performer.events.dispatch(&performer.host);
        }
    }

    /// Asks again for the later views, from a button that goes when it is pressed.
    pub fn retry_later(self) {
        let frame = self.host().frame();
        let had_focus = focused(&frame);
        self.screen.fetch_later();
        executor::flush();
        rescue_focus(&frame, had_focus);
    }

    /// Has a screen reader say something that changes nothing.
    pub fn read_out(self, what: ReadOut) {
        self.screen.with_later(Box::new(move |later| {
            if let Some(live_region) = self.screen.live_region.get_untracked() {
                let words = (later.read_out)(&self.narrator.read_untracked(), &self.table.read_untracked(), what);
                speech::announce(&live_region, &words);
            }
        }));
    }

    /// Opens what was pasted, dropped or chosen. Until the code that reads it is here, a sheet says so.
    pub fn import(self, bytes: Vec<u8>) {
        if matches!(self.screen.later.try_get_untracked(), Some(Download::Ready(_))) {
            return self.choose_errand(Errand::Import(bytes));
        }
        self.show(Sheet::Opening);
        self.screen.with_later(Box::new(move |_| {
            if *self.screen.sheet.read_untracked() == Some(Sheet::Opening) {
                self.import(bytes);
            }
        }));
    }

    pub fn open_file(self, file: web_sys::File) {
        spawn_local(async move { self.import(files::read(file).await.unwrap_or_default()) });
    }
}
