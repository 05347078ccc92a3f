//! The lists of attributes that are written by hand, against the one table.

use std::collections::BTreeSet;

use halma_session::Attribute;
use serde_json::Value;

fn table() -> BTreeSet<&'static str> {
    Attribute::all().map(Attribute::name).collect()
}

#[test]
fn the_manifest_lists_every_attribute_and_no_other() {
    let manifest: Value = include_str!("../../../web/static/custom-elements.json")
        .parse()
        .unwrap();
    let listed = manifest["modules"][0]["declarations"][0]["attributes"]
        .as_array()
        .unwrap();
    assert_eq!(
        listed
            .iter()
            .map(|attribute| attribute["name"].as_str().unwrap())
            .collect::<BTreeSet<_>>(),
        table()
    );
}

#[test]
fn the_manual_lists_every_attribute_and_no_other() {
    let manual = include_str!("../../../docs/element.md");
    let section = manual
        .split("\n## ")
        .find(|section| section.starts_with("Attributes"))
        .unwrap();
    let first_cells = section
        .lines()
        .filter_map(|line| line.strip_prefix("| ")?.split(" |").next());
    assert_eq!(
        first_cells
            .flat_map(|cell| cell.split('`').skip(1).step_by(2))
            .collect::<BTreeSet<_>>(),
        table()
    );
}

#[test]
fn the_types_list_every_attribute_and_no_other() {
    let types = include_str!("../../../web/static/star-halma.d.ts");
    let (_, rest) = types
        .split_once("interface StarHalmaAttributes {\n")
        .unwrap();
    let names = rest
        .lines()
        .map_while(|line| Some(line.split_once("?:")?.0.trim_matches([' ', '\''])));
    assert_eq!(names.collect::<BTreeSet<_>>(), table());
}
