export const GRAPH_FILE = /\.shader(sub)?graph$/i;
