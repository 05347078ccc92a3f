use halma_core::{
    Record,
    record::{self, link},
};

/// What was read is the same once it is written or linked, and read again by any reader.
pub fn check(record: &Record) {
    assert!(record.fits());
    let text = record.to_string();
    assert_eq!(Record::from_bytes(text.as_bytes()).as_ref(), Ok(record));
    assert_eq!(record::read_stored(&text).as_ref(), Ok(record));
    assert_eq!(&record::read(&text).unwrap().record, record);
    assert_eq!(&record::find(&text).unwrap().record, record);
    let fragment = link::encode(record);
    assert_eq!(link::decode(&fragment).as_ref(), Ok(record));
    assert_eq!(
        &record::find(&format!(
            "Your move: https://example.com/#{fragment} see you"
        ))
        .unwrap()
        .record,
        record
    );
}
