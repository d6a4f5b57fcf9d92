/** The core loads its parser and its words at first use. The bundler resolves those calls. */
declare function require(name: string): unknown;
