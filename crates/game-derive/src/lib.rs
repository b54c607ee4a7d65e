//! `#[derive(Features)]`. Use it through the prelude of `parlour-game-host`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Error, Field, Fields, Result, parse_macro_input, parse_quote};

/// Shows every field of a struct or an enum to the network, except those that are marked
/// `#[features(skip)]`.
#[proc_macro_derive(Features, attributes(features))]
pub fn derive_features(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(mut input: DeriveInput) -> Result<TokenStream> {
    let arms = match &input.data {
        Data::Struct(data) => vec![arm(quote!(Self), &data.fields, quote!())?],
        Data::Enum(data) => {
            let arms = data.variants.iter().enumerate().map(|(index, variant)| {
                let name = &variant.ident;
                arm(quote!(Self::#name), &variant.fields, quote!(__out.variant(#index);))
            });
            arms.collect::<Result<_>>()?
        }
        Data::Union(_) => return Err(Error::new(input.span(), "a union has no features")),
    };
    let prelude = quote!(::parlour_game_host::prelude);
    for parameter in input.generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(#prelude::Features));
    }
    let name = &input.ident;
    let (parameters, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        #[automatically_derived]
        impl #parameters #prelude::Features for #name #arguments #bounds {
            #[inline]
            fn write_features(&self, __out: &mut #prelude::FeatureWriter) {
                match *self { #(#arms)* }
            }
        }
    })
}

/// The arm of a `match` that runs `first`, and then adds each field.
fn arm(path: TokenStream, fields: &Fields, first: TokenStream) -> Result<TokenStream> {
    let mut patterns = Vec::new();
    let mut additions = Vec::new();
    let out = format_ident!("__out");
    for (index, (member, field)) in fields.members().zip(fields).enumerate() {
        let name = field.ident.as_ref().map(|name| name.unraw().to_string());
        if is_skipped(field)? {
            additions.extend(name.map(|name| quote!(#out.skip_field(#name);)));
        } else {
            let binding = format_ident!("__field{index}", span = field.ty.span());
            patterns.push(quote!(#member: ref #binding,));
            additions.push(match name {
                Some(name) => quote_spanned!(field.ty.span()=> #out.add_field(#name, #binding);),
                None => quote_spanned!(field.ty.span()=> #out.add(#binding);),
            });
        }
    }
    Ok(quote!(#path { #(#patterns)* .. } => { #first #(#additions)* }))
}

fn is_skipped(field: &Field) -> Result<bool> {
    let mut is_skipped = false;
    for attribute in field.attrs.iter().filter(|it| it.path().is_ident("features")) {
        attribute.parse_nested_meta(|meta| {
            is_skipped = meta.path.is_ident("skip");
            is_skipped.then_some(()).ok_or_else(|| meta.error("the only option is `skip`"))
        })?;
    }
    Ok(is_skipped)
}
