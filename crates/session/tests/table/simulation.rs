//! Anya on two devices and Boris on one, each with several tabs. They move, undo, send, resign, ask for rematches, solve
//! puzzles, beat the computer, export and restore, while links arrive late, twice or out of order and storage fills.
//! Once all is delivered, nothing may be lost or doubled.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use halma_core::{Player, Record, Turn, random::Random, record::link};
use halma_session::{
    Action, Command, Intent, Message, QuickStart, library::Branch, mode::Activity,
};

use crate::support::{Memory, Visitor, turns_of};

const SEEDS: u64 = 40;
const STEPS: usize = 200;
const MOST_TABS: usize = 3;
const PAGE: &str = "layout=2x10&seats=human,3";
/// The others are Anya's.
const BORIS: usize = 2;

#[derive(Default)]
struct Device {
    memory: Rc<Memory>,
    tabs: Vec<Visitor>,
}

struct World {
    random: Random,
    devices: [Device; 3],
    /// All that were ever sent. Anybody may open any of them at any time.
    links: Vec<String>,
    /// Anya's.
    backups: Vec<String>,
    /// Where Anya sits, by each game's id.
    seats: BTreeMap<String, Player>,
    /// What Anya has achieved: puzzles by their places, and wins by their turns.
    solved: BTreeSet<usize>,
    wins: BTreeSet<String>,
}

fn link_id(record: &Record) -> Option<String> {
    record.tag("Game").map(String::from)
}

fn other(player: Player) -> Player {
    Player::ALL[1 - player.index()]
}

/// For each game by link, each entry's branches.
fn games_of(visitor: &Visitor) -> BTreeMap<String, Vec<BTreeSet<String>>> {
    let mut games = BTreeMap::<_, Vec<_>>::new();
    for entry in visitor.entries() {
        let branches = entry.open().unwrap().branches();
        if let Some(id) = link_id(&branches[0].record) {
            games.entry(id).or_default().push(
                branches
                    .iter()
                    .map(|branch| turns_of(branch.record.game()))
                    .collect(),
            );
        }
    }
    games
}

impl World {
    fn new(seed: u64) -> World {
        let mut devices: [Device; 3] = Default::default();
        for (device, number) in devices.iter_mut().zip(0..) {
            // Their clocks and their random numbers differ.
            device.memory.visits.set(1000 * number);
            device.tabs.push(Visitor::at(&device.memory, PAGE));
        }
        let (links, backups, seats, solved, wins) = Default::default();
        World {
            random: Random::new(seed),
            devices,
            links,
            backups,
            seats,
            solved,
            wins,
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count.max(1)
    }

    /// Answers truly, if the tab asks who is here.
    fn say_who_is_here(&self, tab: &mut Visitor, device: usize) {
        if tab.table.messages().contains(&Message::WhoIsHere) {
            let anya = self.seats[&link_id(tab.table.session().record()).unwrap()];
            let seat = if device == BORIS { other(anya) } else { anya };
            tab.send(if tab.table.session().sole_human() == Some(seat) {
                Action::MyMove
            } else {
                Action::MyLink
            });
        }
    }

    fn send_link(&mut self, tab: &mut Visitor) {
        let session = tab.table.session();
        if session.lineup().needs_sending(session.game()) {
            tab.send(Action::SendLink);
            tab.send(Command::Sent(tab.last_shared()));
            self.links.push(tab.last_link());
        }
    }

    fn step(&mut self) {
        let (device, what, die) = (self.below(3), self.below(20), self.below(usize::MAX));
        let count = self.devices[device].tabs.len();
        let mut tab = if count < MOST_TABS && self.below(4) == 0 {
            Visitor::at(&self.devices[device].memory, PAGE)
        } else {
            let place = self.below(count);
            self.devices[device].tabs.remove(place)
        };
        tab.now.wall += 1000;
        self.say_who_is_here(&mut tab, device);
        let session = tab.table.session();
        let (id, own_seat) = (link_id(session.record()), session.sole_human());
        let is_sure = session
            .lineup()
            .by_link
            .is_some_and(|by_link| !by_link.is_guess);
        match what {
            0..5 if is_sure && tab.table.mode().hand().is_some() => {
                let moves = session.state().legal_moves();
                tab.send(Intent::Turn(moves[die % moves.len()].into()));
                if what < 3 {
                    self.send_link(&mut tab);
                }
            }
            5 if is_sure => tab.send(Intent::Undo),
            6..9 => self.send_link(&mut tab),
            // The share sheet is dismissed.
            9 if is_sure => tab.send(Action::SendLink),
            10..14 if !self.links.is_empty() => {
                let recent =
                    self.links
                        .len()
                        .saturating_sub(if die % 3 == 0 { usize::MAX } else { 2 });
                let link = self.links[recent + die / 3 % (self.links.len() - recent)].clone();
                tab.send(if what == 10 {
                    Command::Import(Ok(link))
                } else {
                    Command::OpenLink(link)
                });
            }
            14 if is_sure && session.is_over() => {
                let anya = self.seats[&id.unwrap()];
                tab.send(Action::Rematch);
                self.seats
                    .insert(link_id(tab.table.session().record()).unwrap(), other(anya));
            }
            14 if is_sure && die % 3 == 0 => {
                tab.send(Intent::Turn(Turn::Resign(own_seat.unwrap())))
            }
            15 if device != BORIS && die % 2 == 0 => {
                self.backups.push(tab.table.library().backup())
            }
            15 if device != BORIS && !self.backups.is_empty() => {
                tab.import(&self.backups[die / 2 % self.backups.len()])
            }
            16 => self.devices[device].memory.full.set(die % 3 == 0),
            17 if device != BORIS && die % 2 == 0 => {
                tab.open(Activity::Puzzle(die / 2 % 20));
                tab.solve();
                tab.send(Command::Back);
                self.solved.insert(die / 2 % 20);
            }
            17 if device != BORIS => {
                tab.send(Command::NewGame);
                tab.send(Intent::Turn(
                    tab.table.session().state().legal_moves()[die / 2 % 14].into(),
                ));
                tab.end(true);
                self.wins.insert(tab.turns());
            }
            _ if self.seats.len() < 2 => {
                tab.send(Action::Quick(QuickStart::Friend));
                let anya = if device == BORIS {
                    other(Player::FIRST)
                } else {
                    Player::FIRST
                };
                self.seats
                    .insert(link_id(tab.table.session().record()).unwrap(), anya);
            }
            _ => tab.send(Command::Refresh),
        }
        self.devices[device].tabs.push(tab);
    }

    /// Storage has room again, all that waits is sent, and every link and backup arrives.
    fn deliver_all(&mut self) -> [Visitor; 3] {
        for device in &mut self.devices {
            device.memory.full.set(false);
            device
                .tabs
                .iter_mut()
                .for_each(|tab| tab.send(Command::Refresh));
        }
        let mut tabs = self
            .devices
            .each_ref()
            .map(|device| Visitor::at(&device.memory, PAGE));
        let mut delivered = 0;
        for _ in 0..4 {
            for (device, tab) in tabs.iter_mut().enumerate() {
                for entry in tab.entries() {
                    for Branch { record, .. } in entry.open().unwrap().branches() {
                        // Resuming a branch changes their order, and sending one may join two.
                        let saved = tab
                            .table
                            .library()
                            .stored(&entry.id)
                            .unwrap()
                            .open()
                            .unwrap();
                        let place = saved
                            .branches()
                            .iter()
                            .position(|branch| branch.record == record);
                        tab.send(Command::Resume(entry.id.clone(), place.unwrap_or(0)));
                        self.say_who_is_here(tab, device);
                        self.send_link(tab);
                    }
                }
            }
            for tab in &mut tabs {
                self.links[delivered..]
                    .iter()
                    .for_each(|link| tab.send(Command::OpenLink(link.clone())));
            }
            delivered = self.links.len();
            let backups = [0, 1].map(|device| tabs[device].table.library().backup());
            tabs[0].import(&backups[1]);
            tabs[1].import(&backups[0]);
        }
        tabs
    }
}

#[test]
fn once_all_is_delivered_each_device_has_each_game_once_they_agree_and_no_progress_is_lost() {
    let (mut links, mut rematches, mut forks) = (0, 0, 0);
    for seed in 0..SEEDS {
        let mut world = World::new(seed);
        (0..STEPS).for_each(|_| world.step());
        let mut tabs = world.deliver_all();
        let games = tabs.each_ref().map(games_of);

        let sent: Vec<_> = world
            .links
            .iter()
            .map(|link| link::decode(link).unwrap())
            .collect();
        for record in &sent {
            let id = link_id(record).unwrap();
            let entries = games.each_ref().map(|games| &games[&id]);
            assert!(
                entries
                    .iter()
                    .all(|own| own.len() == 1 && *own == entries[0]),
                "seed {seed}: {entries:#?}"
            );
            let turns = turns_of(record.game());
            let moves = turns.split("resign").next().unwrap().trim();
            assert!(
                entries[0][0].iter().any(|branch| branch.starts_with(moves)),
                "seed {seed}: {moves} is lost"
            );
        }
        for anya in &mut tabs[..BORIS] {
            anya.open(Activity::Puzzle(0));
            let is_solved = |&place: &usize| {
                anya.table
                    .progress()
                    .has_solved(&anya.table.puzzles().all()[place].id)
            };
            assert_eq!(
                (0..20).filter(is_solved).collect::<BTreeSet<_>>(),
                world.solved,
                "seed {seed}"
            );
            assert_eq!(
                anya.tallies().iter().map(|tally| tally.wins).sum::<usize>(),
                world.wins.len(),
                "seed {seed}"
            );
        }
        assert_eq!(tabs[0].history(), tabs[1].history(), "seed {seed}");

        links += sent.len();
        rematches += world.seats.len().saturating_sub(2);
        forks += games[0]
            .values()
            .filter(|entries| entries[0].len() > 1)
            .count();
    }
    assert!(
        links > 300 && rematches > 10 && forks > 10,
        "too little happened: {links} {rematches} {forks}"
    );
}
