/** Text without its letter case and the separators between its words. Those of "-name" and "1-2" carry meaning, and stay. */
export function plainSpelling(text: string): string {
  return text
    .trim()
    .replace(/(?<=\p{L})[\s_-]+(?=[\p{L}\p{N}])|(?<=\p{N})[\s_-]+(?=\p{L})/gu, "")
    .toLowerCase();
}

/** A key, taken apart for comparing. */
export interface Spelling {
  key: string;
  plain: string;
  words: string[];
}

/** Takes a key apart. */
export function spell(key: string): Spelling {
  const words = key.trim().split(/[\s_-]+|(?<=\p{Ll})(?=\p{Lu})/u);
  return { key, plain: plainSpelling(key), words: words.map((word) => word.toLowerCase()) };
}

// Words that name parameters, and lie one edit from another such word. A model that writes one means it.
const WORDS_OF_THEIR_OWN = new Set(
  `bank base batch bath bias blank block board body bold book boot born brand break call card care cart case cash cast
  cell chain chair change char charge chart chat check clock close clone code coin cold color colon comment commit cone
  contact content contest context contract convent copy core cost count county country court cure dash data date dead deal
  debit debt diff draft drift even event exist exit expert export face fact fail fall fare fast feed field file fill film
  find fine fire firm first flag flat font foot fork form from fund gain game gate gave grade grape graph grid head
  heat height hide hint hire home hook host hour lane last late lead leaf lean left lift like line link lint list live
  load loan lock long look loop loss lost mail main make male mark mask match math meal mean meter mile mode model module
  more move mute node none note pace pack page paid pain pair park part pass past patch path peak pitch place plan plane
  plant plate play plot poll pool port pose post price prime print prize pull race rage range rank rate ratio read real
  rent rest ride rise role roll room root route rule safe sale salt same save scale scope score seat seed seek send sent
  shape share ship shop short shot show side sign site size skip slot sort spec speed spend stack stage star start stat
  state status step stock stop store story string strong tab table tag tail task tax team temp term test text thread threat
  tick tide tier tile time timer tip title tone tool top trace track trade trail train tree trial trim trip true tune type
  unit until value valve view wait wake wave week weight whole wide width wire with word work world year zone zoom`.split(
    /\s+/,
  ),
);

/** Whether a key that is one edit from a known one is a slip of the pen, and can mean nothing else. */
export function isSlip(typed: Spelling, known: Spelling): boolean {
  let at = 0;
  while (at < typed.plain.length && typed.plain[at] === known.plain[at]) at++;
  const [wrote, meant] = [wordAt(typed, at), wordAt(known, at)];
  // In a short word one letter is the meaning: x_min and y_min, timeout_s and timeout_ms.
  if (meant.length < 4 || wrote.length < 3) return false;
  // id1 and id2, price and price$.
  if (typed.plain.replace(/\p{L}/gu, "") !== known.plain.replace(/\p{L}/gu, "")) return false;
  if (wrote === `${meant}s` || meant === `${wrote}s`) return true;
  // sync and async, sender and gender.
  if (wrote[0] !== meant[0] && !(wrote[0] === meant[1] && wrote[1] === meant[0])) return false;
  // employer and employee, create and created.
  if (wrote.replace(/e[der]$/, "e") === meant.replace(/e[der]$/, "e")) return false;
  return !WORDS_OF_THEIR_OWN.has(wrote) && !WORDS_OF_THEIR_OWN.has(wrote.replace(/s$/, ""));
}

function wordAt({ words }: Spelling, index: number): string {
  let end = 0;
  for (const word of words) {
    end += word.length;
    if (index < end) return word;
  }
  return words.at(-1) ?? "";
}
