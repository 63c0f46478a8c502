//! The text of a cob's QR code.

use crc::{CRC_16_IBM_3740, Crc};

pub fn write(location: &str) -> String {
    let pointer = format!("0014br.gov.bcb.pix25{:02}{location}", location.len());
    let rest = "5204000053039865802BR5912LOJA EXEMPLO6009SAO PAULO62070503***6304";
    let code = format!("00020101021226{:02}{pointer}{rest}", pointer.len());
    format!("{code}{:04X}", Crc::<u16>::new(&CRC_16_IBM_3740).checksum(code.as_bytes()))
}
