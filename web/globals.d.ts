/** By their tags. */
declare const LANGUAGES: Record<string, { name: string; hasFont: boolean; words: Record<string, string> }>;
