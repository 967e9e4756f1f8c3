/** A number as people type it: either decimal mark, spaced thousands, a typographic minus, %. */
export function readTypedNumber(typed: string): number {
  const plain = typed.replace(/\s/g, "").replace(/−/g, "-").replace(",", ".");
  const [, digits, exponent = "0", percent] =
    /^([+-]?(?:\d+\.?\d*|\.\d+))(?:e([+-]?\d+))?(%)?$/i.exec(plain) ?? [];
  // Moving the exponent is exact, where dividing by 100 is not.
  return Number(`${digits}e${Number(exponent) - (percent ? 2 : 0)}`);
}

// In either language, without accents.
const undefinedWords =
  /^(undef(ined)?|indetermin(ate|ee?)|indefinie?|no[nt][ -]?defin(ed|ie?)|nan|n\/a|n\.?d\.?)\.?$/;

function readPart(part: string): number {
  // Digits may be spaced only in thousands: "1 1/2" is not 11/2.
  return /\d\s+(?!\d{3}\b)\d/.test(part) ? Number.NaN : readTypedNumber(part);
}

/** A decimal, a percentage or a fraction; null for "undefined", and NaN if it cannot be read. */
export function readAnswer(typed: string): number | null {
  // Most are written so, and a class hands in tens of thousands.
  if (/^-?\d{1,9}([.,]\d+)?$/.test(typed)) return Number(typed.replace(",", "."));
  const plain = typed
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/^\s*[=≈~]/, "")
    .trim()
    .toLowerCase();
  if (undefinedWords.test(plain)) return null;
  const [over = "", under = "1", ...rest] = plain.split(/[/⁄÷]/);
  const top = readPart(over);
  // Nobody divides by 1.000: under the bar, it is a thousand.
  const bottom = readPart(under.replace(/^\s*1[.,]000$/, "1000"));
  if (rest.length > 0 || Number.isNaN(top)) return Number.NaN;
  if (bottom === 0) return null;
  // The core takes nothing larger.
  return Math.abs(top / bottom) <= 1e18 ? top / bottom : Number.NaN;
}
