//! Telling the page what is on the canvas: for screen readers, and for a script that calls `parlour.controls()`.

use std::collections::HashMap;

use egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use egui::{Context, Event, FullOutput, Plugin, RawInput};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/controls.js")]
extern "C" {
    #[wasm_bindgen(js_name = onAsked)]
    fn on_asked(describe: JsValue);
    #[wasm_bindgen(js_name = isAsked)]
    fn is_asked() -> bool;
    fn answer(json: &str);
    /// The id of a control that a screen reader has pressed.
    #[wasm_bindgen(js_name = takePressed)]
    fn take_pressed() -> Option<String>;
}

/// The controls that take the keyboard when they are pressed.
#[derive(Default)]
struct Controls(Vec<NodeId>);

/// It costs nothing until it is first asked.
pub(super) fn offer(ctx: &Context) {
    ctx.add_plugin(Controls::default());
    let ctx = ctx.clone();
    let describe = move || {
        ctx.enable_accesskit();
        ctx.request_repaint();
    };
    on_asked(Closure::<dyn Fn()>::new(describe).into_js_value());
}

impl Plugin for Controls {
    fn debug_name(&self) -> &'static str {
        "controls"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if let Some(target_node) = take_pressed().and_then(|id| id.parse().ok()).map(NodeId) {
            let action = if self.0.contains(&target_node) { Action::Focus } else { Action::Click };
            let request =
                ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
            input.events.push(Event::AccessKitActionRequest(request));
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(tree) = output.platform_output.accesskit_update.as_ref().filter(|_| is_asked())
        else {
            return;
        };
        let nodes = in_reading_order(tree);
        self.0 = nodes.iter().filter(|it| takes_keys(it.1)).map(|it| it.0).collect();
        answer(&Value::from_iter(nodes.into_iter().filter_map(describe)).to_string());
    }
}

fn in_reading_order(tree: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let (mut ordered, mut open) =
        (Vec::new(), Vec::from_iter(tree.tree.as_ref().map(|it| it.root)));
    while let Some((&id, &node)) = open.pop().and_then(|id| nodes.get_key_value(&id)) {
        ordered.push((id, node));
        open.extend(node.children().iter().rev());
    }
    ordered
}

fn takes_keys(node: &Node) -> bool {
    matches!(
        node.role(),
        Role::TextInput | Role::MultilineTextInput | Role::SpinButton | Role::Canvas
    )
}

fn describe((id, node): (NodeId, &Node)) -> Option<Value> {
    let name = node.label().or(node.value()).filter(|_| node.role() != Role::TextRun)?;
    let (place, role) = (node.bounds()?, format!("{:?}", node.role()));
    Some(json!({
        "id": id.0.to_string(), "name": name, "role": role, "value": node.label().and(node.value()),
        "isEnabled": !node.is_disabled(), "isLit": node.is_selected() == Some(true),
        "isOn": node.toggled().map(|it| it == Toggled::True), "isLive": node.live() == Some(Live::Polite),
        "canBePressed": takes_keys(node) || node.role() != Role::Row && node.supports_action(Action::Click),
        "x": place.x0, "y": place.y0, "width": place.width(), "height": place.height(),
    }))
}
