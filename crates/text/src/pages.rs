use halma_core::Setting;

/// All that the loader and the site's pages say in one language. The templates are in `web/pages/`.
pub struct Pages {
    pub loader: LoaderWords,
    pub play: PlayWords,
    pub nav: NavWords,
    pub fields: FieldWords,
    pub builder: BuilderWords,
    pub demo: DemoWords,
    pub rules_title: &'static str,
    pub print: &'static str,
    pub guide_title: &'static str,
}

/// Shown before the wasm runs, or when it cannot.
pub struct LoaderWords {
    /// The poster's invitation, and the same for the taster.
    pub play: &'static str,
    pub taste: &'static str,
    pub failed: &'static str,
    pub needs_wasm: &'static str,
}

/// The game's own page and its manifest.
pub struct PlayWords {
    pub title: &'static str,
    pub short_name: &'static str,
    pub description: &'static str,
    pub footer: &'static str,
    pub rules: &'static str,
    pub shops: &'static str,
    pub needs_script: &'static str,
    /// Before the name of the file that does play from a disk.
    pub from_disk: &'static str,
}

pub struct NavWords {
    pub play: &'static str,
    pub demo: &'static str,
    pub builder: &'static str,
    pub guide: &'static str,
}

/// The shop owner's options, in the builder and in the WordPress block.
pub struct FieldWords {
    pub your_shop: &'static str,
    pub buy_url: &'static str,
    pub buy_label: &'static str,
    pub buy_image: &'static str,
    pub buy_text: &'static str,
    pub buy_text_example: &'static str,
    pub the_game: &'static str,
    pub opponent: &'static str,
    /// What a house rule means when it is off, and when it is on.
    pub house_choices: fn(Setting) -> [&'static str; 2],
    pub keeps_up: &'static str,
    pub pieces: &'static str,
    /// For everybody; and for the first player alone, against ten.
    pub pieces_for_all: fn(usize) -> &'static str,
    pub pieces_for_visitor: fn(usize) -> &'static str,
    pub opens_with: &'static str,
    pub a_game: &'static str,
    pub the_taster: &'static str,
    pub the_lessons: &'static str,
    pub poster: &'static str,
    pub until_pressed: &'static str,
    pub until_loaded: &'static str,
    pub as_the_page: &'static str,
    pub zero_is_off: &'static str,
    pub colours: &'static str,
    pub buttons: &'static str,
    pub wood: &'static str,
    pub piece: &'static str,
}

pub struct BuilderWords {
    pub title: &'static str,
    pub intro: &'static str,
    pub where_to_paste: &'static str,
    pub your_files: &'static str,
    pub folder: &'static str,
    pub check_folder: &'static str,
    pub try_link: &'static str,
    pub preview: &'static str,
    pub code: &'static str,
    pub copy_code: &'static str,
    pub copied: &'static str,
    pub iframe: &'static str,
    pub iframe_note: &'static str,
    pub copy_iframe: &'static str,
    pub remarks: RemarkWords,
}

/// What the builder says of a field or of an uploaded folder. Its script fills in the names in braces.
pub struct RemarkWords {
    pub no_folder: &'static str,
    pub bad_folder: &'static str,
    pub local_folder: &'static str,
    pub bad_address: &'static str,
    pub bad_number: &'static str,
    pub mend: &'static str,
    pub needs_whole: &'static str,
    pub needs_link: &'static str,
    pub tried_on_shop: &'static str,
    pub no_game: &'static str,
    pub checking: &'static str,
    pub all_there: &'static str,
    pub this_site_only: &'static str,
    pub no_answer: &'static str,
    pub no_cors: &'static str,
    pub insecure: &'static str,
    pub missing: &'static str,
    pub damaged: &'static str,
    pub wrong_type: &'static str,
}

pub struct DemoWords {
    pub title: &'static str,
    pub notice: &'static str,
    pub picture: &'static str,
    pub crumbs: &'static str,
    pub product: &'static str,
    pub price: &'static str,
    pub description: &'static str,
    pub features: &'static [&'static str],
    pub printed_rules: &'static str,
    pub add: &'static str,
    pub play_first: &'static str,
    pub try_it: &'static str,
    pub buy_label: &'static str,
    pub buy_text: &'static str,
    pub for_owner: &'static str,
    pub for_owner_text: &'static str,
    pub make_yours: &'static str,
    pub in_cart: &'static str,
}
