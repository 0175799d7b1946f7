const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
export const APOSTROPHE = /[’‘‛ʼ′`´]/g;
const QUOTE = /[“”„‟«»″]/g;
const DASH = /[‐‑‒–—―−]/g;
const PLAIN = /^[!-_a-~àèéìòù]*$/;

/** The spelling that the models see: one apostrophe, one quote, one dash, nothing invisible. */
export function normalise(form: string): string {
  if (PLAIN.test(form)) return form;
  return form
    .replace(INVISIBLE, "")
    .replace(APOSTROPHE, "'")
    .replace(QUOTE, '"')
    .replace(DASH, "-")
    .normalize("NFKC")
    .replace(/\s/g, "");
}

/** A form as it is written out: the user's characters, in NFC and without control characters. */
export function writtenForm(source: string): string {
  return PLAIN.test(source) ? source : source.replace(/[\p{Cc}\ufeff]/gu, "").normalize("NFC");
}
