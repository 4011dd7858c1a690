// Reads the files that are part of the page: gzipped, and in Ascii85 with "~" for "<".

/** @param {string} text */
function fromAscii85(text) {
  const digits = new TextEncoder().encode(text.replaceAll("z", "!!!!!").replaceAll("~", "<"));
  const groups = Math.ceil(digits.length / 5);
  const words = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let word = 0;
    for (let i = 5 * group; i < 5 * group + 5; i++) word = 85 * word + (i < digits.length ? digits[i] - 33 : 84);
    words.setUint32(4 * group, word);
  }
  return words.buffer.slice(0, digits.length - groups);
}

/** @param {Element} element */
export function unpack(element) {
  const packed = new Blob([fromAscii85(element.textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
