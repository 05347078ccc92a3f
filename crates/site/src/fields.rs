//! The options that a shop owner is offered, named as the element's attributes and custom properties are. The builder's
//! form is made from them, and the WordPress block's sidebar from their JSON.

use halma_core::{Allowed, Colour, Pieces, Rules, Setting};
use halma_session::{Attribute, Loading, Rival, Seat, Start, Word, preferences::Lang};
use halma_text::{FieldWords, SheetTexts, Texts};
use serde::Serialize;

/// What suits a product page. Every other option has the element's default.
pub const PRESET: [(&str, &str); 4] =
    [("start", "taster"), ("loading", "click"), ("layout", "2x10"), ("seats", "human,auto")];

#[derive(Serialize)]
pub struct Group {
    pub id: &'static str,
    pub title: &'static str,
    pub fields: Vec<Field>,
}

#[derive(Serialize)]
pub struct Field {
    pub name: String,
    pub label: String,
    /// The element's own, which need not be written.
    pub default: String,
    pub preset: String,
    pub control: Control,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Control {
    List {
        choices: Vec<Choice>,
    },
    /// 0 is allowed too, and means off.
    Number {
        least: u16,
        most: u16,
    },
    Text {
        example: &'static str,
    },
    Url {
        example: &'static str,
    },
    Colour,
}

#[derive(Serialize)]
pub struct Choice {
    pub value: String,
    pub name: String,
}

impl Choice {
    fn new(value: impl Into<String>, name: impl Into<String>) -> Choice {
        Choice { value: value.into(), name: name.into() }
    }
}

impl Field {
    fn new(name: &str, label: &str, default: &str, control: Control) -> Field {
        let preset = PRESET.iter().find(|(preset, _)| *preset == name).map_or(default, |(_, value)| value);
        Field { name: name.into(), label: label.into(), default: default.into(), preset: preset.into(), control }
    }

    fn list(attribute: Attribute, label: &str, default: &str, choices: Vec<Choice>) -> Field {
        Field::new(attribute.name(), label, default, Control::List { choices })
    }

    fn of_words<T: Word + Default>(
        attribute: Attribute,
        label: &str,
        name: impl Fn(T) -> Option<&'static str>,
    ) -> Field {
        let choices = T::ALL.iter().filter_map(|&value| Some(Choice::new(value.word(), name(value)?)));
        Field::list(attribute, label, T::default().word(), choices.collect())
    }
}

fn rule(setting: Setting, sheets: &SheetTexts, words: &FieldWords) -> Field {
    let label = (sheets.setting_name)(setting);
    let default = Rules::default().get(setting);
    match setting.allowed() {
        Allowed::Words(values) => {
            let choice = |&value: &&str| {
                let mut rules = Rules::default();
                rules.set(setting, value).ok()?;
                Some(Choice::new(value, (sheets.choice)(setting, &rules)?))
            };
            Field::list(Attribute::Rule(setting), label, &default, values.iter().filter_map(choice).collect())
        }
        Allowed::Numbers(least, most) => {
            let label = format!("{label}, {} ({})", (sheets.unit)(setting).unwrap_or_default(), words.zero_is_off);
            Field::new(Attribute::Rule(setting).name(), &label, &default, Control::Number { least, most })
        }
    }
}

fn house_rules(sheets: &SheetTexts, words: &FieldWords) -> Vec<Field> {
    let switch = |rule: Setting| {
        let choices = [false, true]
            .map(|on| Choice::new(rule.words()[usize::from(on)], (words.house_choices)(rule)[usize::from(on)]));
        Field::list(Attribute::Rule(rule), (sheets.house_rule)(rule).name, rule.words()[0], choices.into())
    };
    let [full, fewer @ ..] = Pieces::COUNTS;
    let for_all = Pieces::COUNTS.map(|count| Choice::new(count.to_string(), (words.pieces_for_all)(count)));
    let head_starts = fewer.map(|count| Choice::new(format!("{count},{full}"), (words.pieces_for_visitor)(count)));
    let pieces = for_all.into_iter().chain(head_starts).collect();
    Setting::house_rules()
        .map(switch)
        .chain([Field::list(Attribute::Pieces, words.pieces, &full.to_string(), pieces)])
        .collect()
}

fn shop(texts: &Texts, words: &FieldWords) -> Vec<Field> {
    let field = |attribute: Attribute, label, control| Field::new(attribute.name(), label, "", control);
    vec![
        field(Attribute::BuyUrl, words.buy_url, Control::Url { example: "https://example.com/cart/add?id=42" }),
        field(Attribute::BuyLabel, words.buy_label, Control::Text { example: texts.buy }),
        field(Attribute::BuyImage, words.buy_image, Control::Url { example: "https://example.com/set.jpg" }),
        field(Attribute::BuyText, words.buy_text, Control::Text { example: words.buy_text_example }),
    ]
}

fn game(texts: &Texts, sheets: &SheetTexts, words: &FieldWords) -> Vec<Field> {
    let start = |start| match start {
        Start::Play => words.a_game,
        Start::Taster => words.the_taster,
        Start::Learn => words.the_lessons,
        Start::Puzzle => texts.daily_puzzle,
        Start::Solitaire => texts.solitaire,
    };
    let loading = |loading| match loading {
        Loading::Lazy => Some(words.until_loaded),
        Loading::Click => Some(words.until_pressed),
        Loading::Eager => None,
    };
    let rivals = [Seat::Human, Seat::AUTO].into_iter().chain(Rival::ALL.map(|rival| Seat::Computer(rival.level)));
    let rival = |seat| match seat {
        Seat::Human => Choice::new("human", (sheets.seat_name)(seat)),
        Seat::Auto(_) => Choice::new("human,auto", words.keeps_up),
        Seat::Computer(level) => Choice::new(format!("human,{level}"), (sheets.seat_name)(seat)),
    };
    let mut languages = vec![Choice::new(String::new(), words.as_the_page)];
    for &lang in Lang::ALL {
        languages.push(Choice::new(lang.word(), halma_text::texts(lang).language_name));
    }
    vec![
        Field::of_words(Attribute::Start, words.opens_with, |value| Some(start(value))),
        Field::of_words(Attribute::Loading, words.poster, loading),
        rule(Setting::Layout, sheets, words),
        Field::list(Attribute::Seats, words.opponent, "human,2", rivals.map(rival).collect()),
        Field::list(Attribute::Lang, sheets.language, "", languages),
    ]
}

fn look(sheets: &SheetTexts, words: &FieldWords) -> Vec<Field> {
    let mut fields = vec![
        Field::of_words(Attribute::Theme, sheets.theme, |theme| Some((sheets.theme_name)(theme))),
        Field::of_words(Attribute::Look, sheets.look, |look| Some((sheets.look_name)(look))),
        Field::of_words(Attribute::Symbols, sheets.symbols, |symbols| Some((sheets.symbols_name)(symbols))),
        Field::new("accent", words.buttons, "#8c3f14", Control::Colour),
        Field::new("wood", words.wood, halma_art::WOOD, Control::Colour),
    ];
    for colour in Colour::ALL {
        let label = format!("{} {}", words.piece, colour.digit());
        fields.push(Field::new(&format!("colour-{}", colour.digit()), &label, halma_art::hex(colour), Control::Colour));
    }
    fields
}

pub fn groups(lang: Lang) -> [Group; 5] {
    let texts = halma_text::texts(lang);
    let sheets = halma_text::sheets(lang);
    let words = &halma_text::pages(lang).fields;
    let rules = Setting::leaflet_rules().filter(|&setting| setting != Setting::Layout);
    [
        Group { id: "shop", title: words.your_shop, fields: shop(texts, words) },
        Group { id: "game", title: words.the_game, fields: game(texts, sheets, words) },
        Group {
            id: "rules",
            title: sheets.more_rules,
            fields: rules.map(|setting| rule(setting, sheets, words)).collect(),
        },
        Group { id: "house", title: sheets.house_rules, fields: house_rules(sheets, words) },
        Group { id: "look", title: words.colours, fields: look(sheets, words) },
    ]
}
