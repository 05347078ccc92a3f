//! Whatever its targets, Lightning CSS prints a container's `min-width: 9px` as `width>=9px`, and the ratio `2/1` as a
//! bare `2`. This puts queries into a form that it prints in the old syntax.

use anyhow::Result;
use lightningcss::{
    media_query::{MediaCondition, MediaFeatureComparison, MediaFeatureName, MediaFeatureValue, QueryFeature},
    printer::PrinterOptions,
    rules::{
        CssRule, CssRuleList,
        container::{ContainerCondition, ContainerSizeFeature},
    },
    traits::ToCss,
    values::{ident::Ident, ratio::Ratio},
};

pub fn keep_old_syntax(rules: &mut CssRuleList) -> Result<()> {
    for rule in &mut rules.0 {
        match rule {
            CssRule::Container(container) => {
                if let Some(condition) = &mut container.condition {
                    container_condition(condition)?;
                }
                keep_old_syntax(&mut container.rules)?;
            }
            CssRule::Media(media) => {
                for condition in media.query.media_queries.iter_mut().filter_map(|query| query.condition.as_mut()) {
                    media_condition(condition);
                }
                keep_old_syntax(&mut media.rules)?;
            }
            CssRule::Supports(supports) => keep_old_syntax(&mut supports.rules)?,
            CssRule::LayerBlock(layer) => keep_old_syntax(&mut layer.rules)?,
            CssRule::Style(style) => keep_old_syntax(&mut style.rules)?,
            _ => {}
        }
    }
    Ok(())
}

fn container_condition(condition: &mut ContainerCondition) -> Result<()> {
    match condition {
        ContainerCondition::Feature(feature) => {
            keep_fraction(feature);
            keep_min_or_max(feature)
        }
        ContainerCondition::Not(inner) => container_condition(inner),
        ContainerCondition::Operation { conditions, .. } => conditions.iter_mut().try_for_each(container_condition),
        _ => Ok(()),
    }
}

fn media_condition(condition: &mut MediaCondition) {
    match condition {
        MediaCondition::Feature(feature) => keep_fraction(feature),
        MediaCondition::Not(inner) => media_condition(inner),
        MediaCondition::Operation { conditions, .. } => conditions.iter_mut().for_each(media_condition),
        MediaCondition::Unknown(_) => {}
    }
}

/// Only a denominator of 1 is left out, so `2/1` becomes `4/2`.
fn keep_fraction<Id>(feature: &mut QueryFeature<Id>) {
    if let QueryFeature::Plain { value, .. } | QueryFeature::Range { value, .. } = feature
        && let MediaFeatureValue::Ratio(Ratio(numerator, 1.0)) = *value
    {
        *value = MediaFeatureValue::Ratio(Ratio(numerator * 2.0, 2.0));
    }
}

/// A feature whose name is unknown is printed as it stands.
fn keep_min_or_max(feature: &mut ContainerSizeFeature) -> Result<()> {
    let QueryFeature::Range { name, operator, value } = feature else { return Ok(()) };
    let bound = match operator {
        MediaFeatureComparison::GreaterThanEqual => "min",
        MediaFeatureComparison::LessThanEqual => "max",
        _ => return Ok(()),
    };
    let name = format!("{bound}-{}", name.to_css_string(PrinterOptions::default())?);
    *feature = QueryFeature::Plain { name: MediaFeatureName::Unknown(Ident(name.into())), value: value.clone() };
    Ok(())
}
