declare const PRODUCT_VERSION: string | undefined;
declare const SOURCE_DIGEST: string | undefined;

/** Set by the bundler; tests that load the source directly see 0.0.0. */
export const VERSION = typeof PRODUCT_VERSION === 'string' ? PRODUCT_VERSION : '0.0.0';

/** Differs between any two builds whose source does, so that one never uses what another cached. */
export const BUILD = typeof SOURCE_DIGEST === 'string' ? SOURCE_DIGEST : 'source';
