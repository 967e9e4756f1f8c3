export const text = {
  chapter: (title: string) => `Explained in “${title}”`,
  example: "These are the results of the built-in example. To see your own, go to step 1.",
  notebook:
    "You can also stay in your notebook. Save this file beside it, import it, and end a cell with",
};
