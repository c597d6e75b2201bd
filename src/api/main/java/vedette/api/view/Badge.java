package vedette.api.view;

/**
 * A small mark on a counter or a roster.
 *
 * @param kind a stable id. A screen may draw one specially ({@code concealed}); any other is a pill with the text
 * @param meaning the mark in words
 */
public record Badge(String kind, String text, String meaning) {}
