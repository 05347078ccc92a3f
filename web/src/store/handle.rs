use std::rc::Rc;

use halma_core::record;
use halma_session::{Abilities, Attribute, Command, Message, Table, preferences::Settings};
use halma_text::{Narrator, SheetTexts, Texts};
use leptos::{prelude::*, task::spawn_local};

use super::{
    outputs::{Next, Performer},
    screen::{Screen, Sheet, rescue_focus},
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
        let Some(performer) = self.live() else { return };
        let _guard = Guard::new();
        let frame = performer.host.frame();
        let had_focus = focused(&frame);
        let outputs = self.table.write().handle(command, now());
        let next = Rc::new(move |next| match next {
            Next::Send(command) => self.handle(command),
            Next::Show(sheet) => self.set_sheet(sheet),
        });
        let sheet = untrack(|| performer.perform(outputs, &self.table.read(), next));
        executor::flush();
        rescue_focus(&frame, had_focus);
        if let Some(sheet) = sheet {
            self.show(sheet);
        }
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
        if opens != was_open {
            performer.events.push(Detail::Sheet { open: opens });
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
    pub fn announce(self, compose: impl FnOnce(&Narrator, &Table) -> String) {
        if let Some(live_region) = self.screen.live_region.get_untracked() {
            speech::announce(&live_region, &compose(&self.narrator.read_untracked(), &self.table.read_untracked()));
        }
    }

    /// Opens the record in a file that was chosen, dropped or pasted.
    pub fn open_file(self, file: web_sys::File) {
        spawn_local(async move {
            let bytes = files::read(file).await.unwrap_or_default();
            self.choose(match record::decode(&bytes) {
                Ok(text) => Command::Import(text),
                Err(error) => Command::Alert(Message::BadRecord(error)),
            });
        });
    }
}
