package com.example.quotas;

import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceQuotaBuilder;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;

public class TeamQuotas implements Reconciler<Namespace> {
  public static void main(String[] args) {
    var operator = new Operator();
    operator.register(new TeamQuotas());
    operator.start();
  }

  @Override
  public UpdateControl<Namespace> reconcile(Namespace namespace, Context<Namespace> context) {
    if (namespace.getMetadata().getLabels().containsKey("team")) {
      var quota = new ResourceQuotaBuilder()
          .withNewMetadata().withName("team").withNamespace(namespace.getMetadata().getName()).endMetadata()
          .withNewSpec().addToHard("pods", new Quantity("50")).endSpec()
          .build();
      context.getClient().resource(quota).serverSideApply();
    }
    return UpdateControl.noUpdate();
  }
}
