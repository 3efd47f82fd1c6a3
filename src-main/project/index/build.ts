declare const INDEX_BUILD: string | undefined

/** A hash of the code that fills the index, set by the build, so that no release trusts another's cache or helper. */
export const indexBuild: string = typeof INDEX_BUILD === 'string' ? INDEX_BUILD : 'source'
