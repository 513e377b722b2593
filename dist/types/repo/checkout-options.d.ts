export interface CheckoutOptions {
    /** Git checkouts of the code that the charts run. Each is read at the tag of the image that a chart renders. */
    code?: string[];
    /** Read that code at this git ref instead. */
    codeRef?: string;
    /** Checkouts that hold charts of this code. What they lack is a warning that fails nothing. */
    charts?: string[];
}
