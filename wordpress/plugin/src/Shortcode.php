<?php

declare(strict_types=1);

namespace StarHalma;

/**
 * `[star_halma]`, with the element's attributes.
 */
final class Shortcode
{
    private const TAG = 'star_halma';

    /** Editors and word processors turn a typed quote into any of these, not always in pairs. */
    private const QUOTE = '["\'“”„«»‘’″′]';

    public static function register(): void
    {
        add_shortcode(self::TAG, [self::class, 'render']);
        add_filter('pre_do_shortcode_tag', [self::class, 'renderAsTyped'], 10, 4);
    }

    /** @param mixed $written Values by name. Before WordPress 6.5, an empty string if there are none. */
    public static function render($written): string
    {
        $options = new Options(is_array($written) ? $written : []);
        return Html::tag('div', ['class' => 'star-halma'], Game::render($options));
    }

    /**
     * WordPress's own reading splits a value in curly quotes at its spaces, so this goes back to the text.
     *
     * @param mixed $output False, unless another filter has answered for the shortcode.
     * @param mixed $tag
     * @param mixed $attributes
     * @param mixed $match What get_shortcode_regex() found. Its third group is the attributes' text.
     * @return mixed
     */
    public static function renderAsTyped($output, $tag, $attributes, $match = [])
    {
        $isOurs = $output === false && $tag === self::TAG && isset($match[3]);
        return $isOurs ? self::render(self::parse($match[3])) : $output;
    }

    /** @return array<int|string, string> Values by name, and stray words by number. */
    private static function parse(string $html): array
    {
        // A visual editor marks line breaks, makes addresses into links, and writes "&" as "&amp;".
        $text = Html::decode((string) preg_replace('~</?(a|br|p|span)\b[^>]*>~i', ' ', $html));
        $quote = self::QUOTE;
        $pattern = "/
            (?<name> [\w-]+ ) \s*=\s* (?|
                # Up to the quote before the next name or the end, so that a value may have quotes within it.
                $quote (?<value> (?: (?! \s [\w-]+ = $quote ) . )*? ) $quote (?= \s+ [\w-]+ \s*= | \s*$ )
                | $quote (?<value> .*? ) $quote
                | (?<value> \S* )
            )
            | \S+
        /xsu";
        preg_match_all($pattern, $text, $matches, PREG_SET_ORDER);

        $written = [];
        foreach ($matches as $match) {
            if (isset($match['name'])) {
                $written[$match['name']] = $match['value'];
            } else {
                $written[] = $match[0];
            }
        }
        return $written;
    }
}
