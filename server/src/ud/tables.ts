/** What one language has registered with UD. A list is a string with spaces between its items. */
export interface LanguageTable {
  /**
   * By feature: its documented values, then the values that each group of tags takes, as in
   * `Fem,Masc ADJ,NOUN=Fem,Masc INTJ=Masc`. Null for one that is documented but not permitted.
   */
  readonly features: Readonly<Record<string, string | null>>;
  readonly relations: string;
  /** By universal relation: the case markers that may extend it in the enhanced graph. */
  readonly markers: Readonly<Record<string, string>>;
  readonly auxiliaries: readonly string[];
  readonly copulas: readonly string[];
  /** The words that may hold a space, as regular expressions in Python's dialect. */
  readonly spaced: readonly string[];
}

export interface Tables {
  readonly tags: string;
  readonly relations: string;
  readonly languages: Readonly<Record<string, LanguageTable>>;
}
