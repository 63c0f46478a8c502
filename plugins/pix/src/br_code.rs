//! The text of a QR code, for a bank that gives only the cob's `location`.

const MAX_LOCATION: usize = 77;

/// The format requires a name and a city. A buyer's app takes the receiver's from the key, and not from here.
const NAME: &str = "RECEBEDOR";
const CITY: &str = "BRASIL";

/// None if the location does not fit in a code.
pub fn of_location(location: &str) -> Option<String> {
    let location = location.strip_prefix("https://").unwrap_or(location);
    if !location.is_ascii() || !(1..=MAX_LOCATION).contains(&location.len()) {
        return None;
    }
    let account = field(0, "br.gov.bcb.pix") + &field(25, location);
    let extra = field(5, "***");
    let fields = [
        (0, "01"),
        (1, "12"),
        (26, &account),
        (52, "0000"),
        (53, "986"),
        (58, "BR"),
        (59, NAME),
        (60, CITY),
        (62, &extra),
    ];
    let summed = fields.into_iter().map(|(id, value)| field(id, value)).collect::<String>() + "6304";
    Some(format!("{summed}{:04X}", CRC.checksum(summed.as_bytes())))
}

const CRC: crc::Crc<u16, crc::NoTable> = crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_16_IBM_3740);

fn field(id: u8, value: &str) -> String {
    format!("{id:02}{:02}{value}", value.len())
}
