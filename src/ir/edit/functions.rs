//! Adding, moving, renaming and erasing functions.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::new::NewValue;
use super::text::{PUNCTUATION, check_symbol, check_type, symbol_reference};
use super::{BuiltFunction, EditError, NewFunction};
use crate::ir::{
    Form, Function, FunctionHandle, FunctionId, Home, Language, Module, Name, OpHandle, OpId,
    Source, Span, Symbol, scan,
};

const MODULE: &str = "builtin.module";

impl Module {
    /// An empty MLIR module to build in. `name` is what findings call it.
    pub fn new(name: impl Into<String>) -> Self {
        let source = Arc::new(Source::new(name, ""));
        let mut top = Function::new(source, Name::new(MODULE), Form::Implicit, 0);
        let region = top.append_region(OpId::ROOT, None, 0);
        let block = top.new_block(Span::default());
        top.append_block(region, block);
        Self::with_top(Language::Mlir, Span::default(), top)
    }

    /// The op that new functions stand in: the file's one `module` if that is all it has, or else
    /// the root of the top function.
    pub fn body(&self) -> OpHandle {
        let top = self.top();
        let mut ops = top.entry_block().into_iter().flat_map(|block| block.ops());
        // What is written outside that module comes before or after all that is in it.
        let mut functions = self.functions[1..].iter().flatten();
        let mut outermost = functions.next().into_iter().chain(functions.next_back());
        let is_all = outermost.all(|function| function.parent != OpId::ROOT);
        match (ops.next(), ops.next()) {
            (Some(only), None) if only.name() == MODULE && is_all => only.handle(),
            _ => top.root().handle(),
        }
    }

    /// Adds a function with an empty entry block to [`Self::body`]. If its name is taken it gets
    /// another, which [`Function::name`] gives.
    pub fn add_function(&mut self, new: NewFunction) -> Result<BuiltFunction, EditError> {
        let arguments = new.arguments.clone();
        let handle = self.declare_function(new)?;
        let function = self.change(handle.0);
        let block = function.write_block(&arguments);
        if let Some(body) = function[OpId::ROOT].first_region {
            function.append_block(body, block);
        }
        let entry = function.block_ref(block);
        Ok(BuiltFunction {
            function: handle,
            body: entry.region().handle(),
            entry: entry.handle(),
            arguments: entry
                .arguments()
                .map(|argument| argument.handle())
                .collect(),
        })
    }

    /// Adds a function without a body, in the same way.
    pub fn declare_function(&mut self, new: NewFunction) -> Result<FunctionHandle, EditError> {
        check_symbol(&new.name)?;
        new.results.iter().try_for_each(|text| check_type(text))?;
        let arguments_len = new
            .arguments
            .iter()
            .map(NewValue::check)
            .sum::<Result<usize, _>>()?;
        let types: Vec<_> = new
            .arguments
            .iter()
            .map(|argument| argument.type_text.as_str())
            .collect();
        let signature = format!("({}) -> ({})", types.join(", "), new.results.join(", "));
        let mut root = new.root.attribute("function_type", signature);
        let container = self.container(self.body())?;
        let mut function = Function::new(self.source.clone(), Name::new(MODULE), Form::Generic, 0);
        function.check_room(root.check()? + arguments_len + new.name.len() + 2 * PUNCTUATION)?;

        let name = self.free_symbol(container, &new.name);
        root.attributes
            .insert(0, ("sym_name".into(), format!("\"{name}\"")));
        function.clear();
        function.write_op(&root);
        function.name = function.defined_symbol(OpId::ROOT).unwrap_or_default();
        Ok(self.put_function(function, container))
    }

    /// Erases a function, however its values use one another. Calls of it stay, and dangle.
    pub fn erase_function(&mut self, function: FunctionHandle) -> Result<(), EditError> {
        self.movable(function)?;
        self.take_function(function.id());
        Ok(())
    }

    /// Moves a function into another op of this module's top function, such as a nested module.
    /// Its handles stay valid. It is renamed as by [`Self::transfer_function`].
    pub fn move_function(
        &mut self,
        function: FunctionHandle,
        container: OpHandle,
    ) -> Result<(), EditError> {
        let (moved, container) = (self.movable(function)?, self.container(container)?);
        self.check_arrival(self, moved, container)?;
        if moved.parent != container
            && let Some(mut moved) = self.take_function(function.id())
        {
            self.settle(&mut moved, container);
            self.functions[function.id().index()] = Some(moved.into());
            self.list_symbol(Symbol::Function(function.id()), true);
        }
        Ok(())
    }

    /// Moves a function to the [body](Self::body) of another module, with the aliases that it uses.
    /// If its name is taken there it gets another, and its references to itself follow. The old
    /// handles into it are refused from then on.
    ///
    /// ```
    /// use tenure::ir::{EditError, Module, NewFunction};
    ///
    /// let (mut from, mut to) = (Module::new("from"), Module::new("to"));
    /// let old = from.add_function(NewFunction::new("f"))?.function;
    /// to.add_function(NewFunction::new("f"))?;
    ///
    /// let new = from.transfer_function(old, &mut to)?;
    /// assert_eq!(to.get(new)?.name(), "f_0");
    /// assert_eq!(from.get(old).err(), Some(EditError::Erased));
    /// assert_eq!(to.get(old).err(), Some(EditError::OtherModule));
    /// # Ok::<(), EditError>(())
    /// ```
    pub fn transfer_function(
        &mut self,
        function: FunctionHandle,
        to: &mut Self,
    ) -> Result<FunctionHandle, EditError> {
        let (moved, container) = (self.movable(function)?, to.container(to.body())?);
        if self.language != to.language {
            return Err(EditError::OtherLanguage);
        }
        to.check_arrival(self, moved, container)?;
        let mut aliases = self.aliases_of(moved);
        let clashes = aliases
            .iter()
            .filter(|&(name, text)| to.alias(name).is_some_and(|other| other != &**text));
        if let Some(name) = clashes.map(|(name, _)| name).min() {
            return Err(EditError::AliasClash(name.to_string()));
        }
        aliases.retain(|name, _| to.alias(name).is_none());
        if !aliases.is_empty() {
            // Any function there may have mentioned them already.
            to.change(to.top().home);
            to.brought_aliases.extend(aliases);
        }
        let moved = self.take_function(function.id()).ok_or(EditError::Erased)?;
        Ok(to.put_function(moved, container))
    }

    fn movable(&self, function: FunctionHandle) -> Result<&Function, EditError> {
        let found = self.get(function)?;
        (function.id() != FunctionId::TOP)
            .then_some(found)
            .ok_or(EditError::Fixed)
    }

    fn container(&self, op: OpHandle) -> Result<OpId, EditError> {
        let has_block = self
            .get(op)?
            .regions()
            .any(|region| region.blocks().next().is_some());
        if op.home.function != FunctionId::TOP || !has_block {
            return Err(EditError::NoContainer);
        }
        self.check_nesting(self.top(), op.id, 1)?;
        Ok(op.id)
    }

    fn check_arrival(
        &self,
        from: &Self,
        function: &Function,
        container: OpId,
    ) -> Result<(), EditError> {
        self.check_nesting(self.top(), container, from.height(function, OpId::ROOT))?;
        from.check_room_to_rename(
            function.home,
            &function.nested_ops(OpId::ROOT).collect::<Vec<_>>(),
        )
    }

    /// The aliases that a function mentions, and those that they mention. Locations decide nothing, and stay behind.
    fn aliases_of(&self, function: &Function) -> FxHashMap<Box<str>, Box<str>> {
        let mut aliases = FxHashMap::default();
        let in_source = Some(function[OpId::ROOT].span).filter(|span| span.is_in_source());
        let mut texts = vec![
            function.text(in_source.unwrap_or_default()),
            &function.unusual().built_text,
        ];
        while let Some(text) = texts.pop() {
            for token in scan::tokens(text) {
                if let Some(meaning) = self
                    .alias(token.text)
                    .filter(|meaning| !meaning.starts_with("loc("))
                    && aliases.insert(token.text.into(), meaning.into()).is_none()
                {
                    texts.push(meaning);
                }
            }
        }
        aliases
    }

    pub(super) fn take_function(&mut self, id: FunctionId) -> Option<Function> {
        self.list_symbol(Symbol::Function(id), false);
        self.functions[id.index()].take().map(|it| *it)
    }

    fn put_function(&mut self, mut function: Function, container: OpId) -> FunctionHandle {
        self.settle(&mut function, container);
        let id = self.push(function);
        FunctionHandle(Home {
            module: self.identity,
            function: id,
        })
    }

    /// Gives a function that is about to enter `container` a name that is free there.
    fn settle(&mut self, function: &mut Function, container: OpId) {
        function.note_edit();
        function.parent = container;
        let old = function.name().to_owned();
        let new = self.free_symbol(container, &old);
        if new == old {
            return;
        }
        function.name = function.write(&new);
        function.write("\n");
        let reference = symbol_reference(&new);
        for op in function.nested_ops(OpId::ROOT).skip(1).collect::<Vec<_>>() {
            let is_own = |&span: &Span| scan::unquote(&function.text(span)[1..]) == old;
            let own: Vec<_> = function.symbol_references(op).filter(is_own).collect();
            if !own.is_empty() {
                function.rewrite(op, &own, &reference);
            }
        }
    }
}
