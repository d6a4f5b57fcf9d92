declare const PRODUCT_VERSION: string | undefined;

/** Set by the bundler; tests that load the source directly see 0.0.0. */
export const VERSION = typeof PRODUCT_VERSION === 'string' ? PRODUCT_VERSION : '0.0.0';
