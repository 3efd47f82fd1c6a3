/** Lets a library add style tags under the page's Content-Security-Policy. */
export const cspNonce: string = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? ''
